"""The cause behind a database's error, which its own words often hide."""

import shutil
from enum import StrEnum

from django.conf import settings
from django.db import connection

# With less free than this, SQLite's log cannot grow to the size at which it is reused.
_FEWEST_FREE_BYTES = 4 * 2**20


class Fault(StrEnum):
    """The values are what /healthz says."""

    DAMAGED = "it is damaged"
    FULL = "its disk is full"
    READ_ONLY = "it cannot be written to"
    DISK = "its disk has failed to read or write"


# By the start of SQLite's name for the error, or of PostgreSQL's SQLSTATE.
_FAULTS = {
    Fault.DAMAGED: ("SQLITE_CORRUPT", "SQLITE_NOTADB", "XX001", "XX002"),
    Fault.FULL: ("SQLITE_FULL", "53100"),
    Fault.READ_ONLY: ("SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_PERM", "25006"),
    Fault.DISK: ("SQLITE_IOERR", "58030"),
}


def behind(error: BaseException | None) -> Fault | None:
    """The fault of storage that raised the error, if it was one. Django's error has the driver's as its cause."""
    original = error and error.__cause__
    code = getattr(original, "sqlite_errorname", None) or getattr(original, "sqlstate", None) or ""
    fault = next((fault for fault, codes in _FAULTS.items() if code.startswith(codes)), None)
    if fault in (Fault.READ_ONLY, Fault.DISK) and is_disk_full():
        return Fault.FULL  # SQLite then fails to make the files beside its database, and says only that.
    return fault


def is_disk_full() -> bool:
    """Whether SQLite's disk is. PostgreSQL's may be on another machine."""
    if connection.vendor != "sqlite" or not settings.DATA_DIR.exists():
        return False
    return shutil.disk_usage(settings.DATA_DIR).free < _FEWEST_FREE_BYTES
