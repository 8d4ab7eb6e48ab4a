"""What health knows of the database's disk and pages. Asking costs no query."""

import logging
import sys
import time
from contextlib import suppress
from threading import Event, Thread
from typing import Any

from django.core.cache import cache
from django.db import Error, connection

from buraco_site.backends import database
from buraco_site.storage import faults
from buraco_site.storage.faults import Fault

logger = logging.getLogger(__name__)

_LATEST_FAULT = "storage.fault"
_REMEMBERED_SECONDS = 30
_FEWEST_SECONDS_BETWEEN_CHECKS = 10
# A large database is checked less often, so that checking takes this share of one processor.
_SHARE_OF_TIME = 0.002
_is_damaged = Event()


def fault() -> Fault | None:
    if _is_damaged.is_set():
        return Fault.DAMAGED
    if faults.is_disk_full():
        return Fault.FULL
    latest: Fault | None = cache.get(_LATEST_FAULT)
    return latest


def note_failure(exception: BaseException | None = None, **_signal: Any) -> None:
    """Hears of each request and task that fails. Only a write meets a quota, and only a read meets a bad page."""
    if found := faults.behind(exception or sys.exception()):
        cache.set(_LATEST_FAULT, found, _REMEMBERED_SECONDS)


def start_checking() -> None:
    """Keep reading through SQLite's file, to find a damaged page before a player does."""
    Thread(target=_keep_checking, name="database-check", daemon=True).start()


def check_pages() -> None:
    damage = database.damage(is_thorough=False)
    if not damage:
        _is_damaged.clear()
    elif not _is_damaged.is_set():
        _is_damaged.set()
        logger.error(database.explain_damage(damage))


def _keep_checking() -> None:
    while True:
        started = time.thread_time()
        with suppress(Error):  # The heartbeat reports a database that does not answer.
            check_pages()
        connection.close()
        time.sleep(max(_FEWEST_SECONDS_BETWEEN_CHECKS, (time.thread_time() - started) / _SHARE_OF_TIME))
