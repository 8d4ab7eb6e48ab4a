"""The lock that keeps a second embedded server off the same data folder."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import CommandError
from django.utils.translation import gettext as _
from filelock import FileLock, Timeout


@contextmanager
def single_server_lock() -> Iterator[None]:
    """Hold the data folder, or fail the command. A second process could not hear this one's queue or sockets."""
    lock = FileLock(settings.DATA_DIR / "serve.lock", timeout=2)
    try:
        lock.acquire()
    except Timeout:
        message = _("Buraco is already running with the data in %(folder)s. Stop it, or set BURACO_DATA_DIR.")
        raise CommandError(message % {"folder": settings.DATA_DIR}) from None
    try:
        yield
    finally:
        lock.release()
