import asyncio
import gc
import os
import shlex
import sys
from argparse import ArgumentTypeError
from contextlib import ExitStack
from typing import Any

from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server, twisted_loop
from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import connections
from django.utils.module_loading import import_string
from django.utils.translation import gettext as _

from accounts.models import User
from buraco_site import network
from buraco_site.backends import static_files
from buraco_site.backends.embedded import worker
from buraco_site.backends.embedded.lock import single_server_lock
from buraco_site.monitoring import heartbeat

_HIGHEST_PORT = 65535


class Command(BaseCommand):
    help = "Bring the database up to date, and run the site."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help=_("0.0.0.0 lets other devices on your network join"))
        parser.add_argument("--port", type=_port, default=8000, help=_("8000 by default; 0 picks a free one"))

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        host = host.strip().strip("[]").lower()
        if settings.DEBUG and not network.is_loopback(host):
            raise CommandError(_("BURACO_DEBUG shows hidden cards and settings to visitors. Unset it, or omit --host."))
        settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, *network.names_for(host)]
        with ExitStack() as stack:
            if settings.EMBEDDED_WORKER:
                stack.enter_context(single_server_lock())
            call_command("migrate", interactive=False, verbosity=0)
            self._needs_admin = not User.objects.filter(is_superuser=True, is_active=True).exists()
            connections.close_all()
            if not settings.DEBUG:
                static_files.collect_if_changed()
                settings.SERVESTATIC_USE_FINDERS = False
            self._serve(host, port, stack)

    def _serve(self, host: str, port: int, stack: ExitStack) -> None:
        def on_listening() -> None:
            if settings.EMBEDDED_WORKER:
                heartbeat.start()
                stack.enter_context(worker.running())
            self._announce(host, server.listening_addresses[0][1])

        server = Server(
            import_string(settings.ASGI_APPLICATION),
            endpoints=build_endpoint_description_strings(host=host, port=port),
            websocket_max_message_size=settings.DAPHNE_WEBSOCKET_MAX_MESSAGE_SIZE,
            websocket_max_frame_size=settings.DAPHNE_WEBSOCKET_MAX_FRAME_SIZE,
            ready_callable=on_listening,
        )
        _settle_memory()
        server.run()
        _unwind(twisted_loop)
        if not server.listening_addresses:
            message = _("Cannot listen on %(host)s, port %(port)s. Choose another with --port or --host.")
            raise CommandError(message % {"host": host, "port": port})

    def _announce(self, host: str, port: int) -> None:
        everywhere = host in network.EVERY_INTERFACE
        here = "127.0.0.1" if everywhere else network.as_url_host(host)
        self.stdout.write(_("Buraco is ready at %(url)s") % {"url": f"http://{here}:{port}/"})
        for address in network.own_addresses() if everywhere else ():
            self.stdout.write(_("Other devices on your network: %(url)s") % {"url": f"http://{address}:{port}/"})
        self.stdout.write(_("Its data is in %(folder)s. Press Ctrl+C to stop.") % {"folder": settings.DATA_DIR})
        if self._needs_admin:
            self.stdout.write(
                _("Nobody can moderate it yet. Make your own admin account with: %(command)s")
                % {"command": f"{_this_command()} createsuperuser"}
            )
        self.stdout.flush()


def _this_command() -> str:
    """As it can be pasted into another terminal, where neither the environment nor the data folder is set up."""
    program = [sys.executable, "-m", "buraco_site"] if sys.argv[0].endswith(".py") else [sys.argv[0]]
    folder = f"BURACO_DATA_DIR={shlex.quote(str(settings.DATA_DIR))} " if "BURACO_DATA_DIR" in os.environ else ""
    return folder + shlex.join(program)


def _settle_memory() -> None:
    """What is loaded by now stays for good, and the collector would pause every request to go through it again."""
    gc.collect()
    gc.freeze()


def _unwind(loop: asyncio.AbstractEventLoop) -> None:
    """Daphne stops its loop with open sockets' tasks pending, and Python 3.11 can crash collecting them at exit."""
    if tasks := asyncio.all_tasks(loop):
        for task in tasks:
            task.cancel()
        loop.run_until_complete(asyncio.wait(tasks, timeout=2))


def _port(text: str) -> int:
    if not (text.strip().isdecimal() and int(text) <= _HIGHEST_PORT):
        raise ArgumentTypeError(_("A port is a number from 0 to %(highest)s.") % {"highest": _HIGHEST_PORT})
    return int(text)
