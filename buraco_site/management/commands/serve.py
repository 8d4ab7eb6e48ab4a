"""`buraco serve`."""

from argparse import ArgumentTypeError
from contextlib import ExitStack
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import connection, connections
from django.urls import reverse
from django.utils.translation import gettext as _

from buraco_site import network
from buraco_site.backends import database, server, static_files
from buraco_site.backends.embedded import worker
from buraco_site.backends.embedded.lock import single_server_lock
from buraco_site.backups.saving import reason_for
from buraco_site.monitoring import heartbeat, storage
from buraco_site.storage import faults, keys, watch
from moderation.selectors import set_up_token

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
            try:
                self._prepare(stack)
            except OSError as error:
                message = _("The data folder %(folder)s cannot be used: %(reason)s.")
                raise CommandError(message % {"folder": settings.DATA_DIR, "reason": reason_for(error)}) from None
            self._serve(host, port, stack)

    def _prepare(self, stack: ExitStack) -> None:
        if faults.is_disk_full():
            raise CommandError(database.explain_full_disk())
        if settings.EMBEDDED_WORKER:
            stack.enter_context(single_server_lock())
        call_command("migrate", interactive=False, verbosity=0)
        keys.check()
        self._set_up_token = set_up_token()
        connections.close_all()
        if not settings.DEBUG:
            static_files.collect_if_changed()
            settings.SERVESTATIC_USE_FINDERS = False
        if connection.vendor == "sqlite":
            stack.enter_context(watch.watching())
            storage.start_checking()

    def _serve(self, host: str, port: int, stack: ExitStack) -> None:
        def on_listening(real_port: int) -> None:
            if settings.EMBEDDED_WORKER:
                heartbeat.start()
                stack.enter_context(worker.running())
            if host in network.EVERY_INTERFACE and (addresses := network.own_addresses()):
                settings.NETWORK_URL = f"http://{addresses[0]}:{real_port}"
            self._announce(host, real_port)

        try:
            server.serve(host, port, on_listening)
        except server.CannotListenError:
            message = _("Cannot listen on %(host)s, port %(port)s. Choose another with --port or --host.")
            raise CommandError(message % {"host": host, "port": port}) from None

    def _announce(self, host: str, port: int) -> None:
        everywhere = host in network.EVERY_INTERFACE
        here = "127.0.0.1" if everywhere else network.as_url_host(host)
        self.stdout.write(_("Buraco is ready at %(url)s") % {"url": f"http://{here}:{port}/"})
        if everywhere:
            for address in network.own_addresses():
                self.stdout.write(_("Other devices on your network: %(url)s") % {"url": f"http://{address}:{port}/"})
        self.stdout.write(_("Its data is in %(folder)s. Press Ctrl+C to stop.") % {"folder": settings.DATA_DIR})
        if self._set_up_token:
            path = reverse("moderation:set-up", args=[self._set_up_token])
            self.stdout.write(_("To name the site and make your admin account, open this link. It works once."))
            self.stdout.write(f"{settings.SITE_URL or f'http://{here}:{port}'}{path}")
        self.stdout.flush()


def _port(text: str) -> int:
    if not (text.strip().isdecimal() and int(text) <= _HIGHEST_PORT):
        raise ArgumentTypeError(_("A port is a number from 0 to %(highest)s.") % {"highest": _HIGHEST_PORT})
    return int(text)
