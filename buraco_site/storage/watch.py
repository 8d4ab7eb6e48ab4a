"""Stopping the site when its SQLite database is taken away, after saving what it still has open."""

import logging
import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from threading import Event

from django.conf import settings
from django.db import Error, connection
from django.utils.translation import gettext as _

from buraco_site.backups import saving
from buraco_site.storage import database_file
from buraco_site.storage.database_file import DatabaseFile

logger = logging.getLogger(__name__)

_LOOK_EVERY_SECONDS = 0.5
_LOOKS_PER_STAMP = 120


@contextmanager
def watching() -> Iterator[None]:
    """Watch from one thread, whose connection stays open: a deleted file can be read through no other."""
    is_over = Event()
    with ThreadPoolExecutor(1, "database-watch") as thread:
        file = thread.submit(_open).result()
        with database_file.guarding(file):
            watch = thread.submit(_watch, file, is_over)
            try:
                yield
            finally:
                is_over.set()
                watch.result()


def _open() -> DatabaseFile:
    connection.introspection.table_names()  # The first read makes the files beside the database.
    file = DatabaseFile(Path(connection.settings_dict["NAME"]))
    file.stamp()
    return file


def _watch(file: DatabaseFile, is_over: Event) -> None:
    for look in count(1):
        is_last = is_over.wait(_LOOK_EVERY_SECONDS)
        with suppress(Error, OSError):  # A busy database or a failing disk is for health to report.
            if file.is_lost():
                _stop(file)
            if look % _LOOKS_PER_STAMP == 0:
                file.stamp()
        if is_last:
            connection.close()
            return


def _stop(file: DatabaseFile) -> None:
    """End the process at once. An orderly end would have SQLite write to whatever now has the database's name."""
    try:
        stopped = _("Buraco has stopped, because %(file)s was deleted, moved or replaced while it was in use.")
        logger.critical("%s %s", stopped % {"file": file.path}, _rescue(file))
        if file.still_has(file.log):  # SQLite would apply it to any database that is put here.
            file.log.replace(f"{file.log}.old")
    finally:
        os._exit(1)


def _rescue(file: DatabaseFile) -> str:
    """Back up what is still open, and say what to do next."""
    advice = _("Move away any file that has its name, and run “buraco restore” on your latest backup.")
    if file.is_overwritten():
        return advice
    try:
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(FULL)")  # If it was only moved, it is then whole where it is.
        settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
        path = saving.dated_path(saving.default_folder(), "rescued")
        saving.write(path)
    except Exception:
        logger.exception("What it held could not be saved")
        return advice
    return _("Every move was saved first. To carry on, run “buraco restore” on %(file)s") % {"file": path}
