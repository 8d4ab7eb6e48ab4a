"""Daphne, run inside the `serve` and `runserver` commands.

Daphne documents only its command line, which cannot start a worker beside it or say which port it was given.

Undocumented names: Daphne's `Server` with `ready_callable` and `listening_addresses`, `twisted_loop`, `server_cls` and
`build_endpoint_description_strings`; Django's `inner_run` and `DJANGO_AUTORELOAD_ENV`.
"""

import asyncio
import gc
import os
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

from daphne.endpoints import build_endpoint_description_strings
from daphne.management.commands.runserver import Command as DaphneCommand
from daphne.server import twisted_loop
from django.conf import settings
from django.utils.autoreload import DJANGO_AUTORELOAD_ENV
from django.utils.module_loading import import_string

from buraco_site.backends.body_limit import LimitedServer
from buraco_site.backends.embedded import worker
from buraco_site.backends.embedded.lock import single_server_lock

_SECONDS_TO_CANCEL = 2
# With Python's 700 it would collect several times in a request, whose objects would then be kept as long-lived.
_OBJECTS_BETWEEN_COLLECTIONS = 10_000


class CannotListenError(Exception):
    """The address is in use, or is not this machine's."""


def serve(host: str, port: int, on_listening: Callable[[int], None]) -> None:
    """Serve until the process is told to stop. `on_listening` is given the real port, which matters if `port` is 0."""

    def on_ready() -> None:
        _host, real_port = server.listening_addresses[0]
        on_listening(real_port)

    server = LimitedServer(
        import_string(settings.ASGI_APPLICATION),
        endpoints=build_endpoint_description_strings(host=host, port=port),
        websocket_max_message_size=settings.DAPHNE_WEBSOCKET_MAX_MESSAGE_SIZE,
        websocket_max_frame_size=settings.DAPHNE_WEBSOCKET_MAX_FRAME_SIZE,
        ready_callable=on_ready,
    )
    # What is loaded by now stays for good, and the collector would pause every request to go through it again.
    gc.collect()
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    server.run()
    _cancel_pending_tasks(twisted_loop)
    if not server.listening_addresses:
        raise CannotListenError


def _cancel_pending_tasks(loop: asyncio.AbstractEventLoop) -> None:
    """Daphne stops its loop with open sockets' tasks pending, and Python 3.11 can crash collecting them at exit."""
    if tasks := asyncio.all_tasks(loop):
        for task in tasks:
            task.cancel()
        loop.run_until_complete(asyncio.wait(tasks, timeout=_SECONDS_TO_CANCEL))


class RunserverWithWorker(DaphneCommand):  # type: ignore[misc]
    """Django's reloading server, with the worker that plays the computer's turns."""

    server_cls = LimitedServer

    def handle(self, *args: Any, **options: Any) -> None:
        is_reloaded_child = DJANGO_AUTORELOAD_ENV in os.environ  # Its parent holds the lock.
        with ExitStack() as stack:
            if settings.EMBEDDED_WORKER and not is_reloaded_child:
                stack.enter_context(single_server_lock())
            super().handle(*args, **options)

    def inner_run(self, *args: Any, **options: Any) -> None:
        with ExitStack() as stack:
            if settings.EMBEDDED_WORKER:
                stack.enter_context(worker.running())
            super().inner_run(*args, **options)
