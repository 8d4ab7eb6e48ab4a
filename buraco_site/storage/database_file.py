"""Noticing that SQLite's files were deleted, moved or replaced under a running site.

SQLite does not: it goes on writing to the files that it has open, and those writes vanish with the process.
"""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock

from django.db import OperationalError, connection

# Where the file's header keeps `PRAGMA user_version`: https://www.sqlite.org/fileformat.html#the_database_header
_STAMP_AT = 60
_STAMP_BYTES = 4


class DatabaseFile:
    """The files as they are now. Keep a connection open, or SQLite itself removes the two beside the database."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.log = path.with_name(f"{path.name}-wal")
        self._inodes = {file: _inode(file) for file in (path, self.log, path.with_name(f"{path.name}-shm"))}
        # Never closed: closing any handle on a file drops all of the process's locks on it, SQLite's included.
        self._file = path.open("rb", buffering=0)
        self._reading = Lock()
        self._stamps = [self._read_stamp()]

    def is_lost(self) -> bool:
        return not all(map(self.still_has, self._inodes)) or self.is_overwritten()

    def still_has(self, file: Path) -> bool:
        return _inode(file) == self._inodes[file]

    def is_overwritten(self) -> bool:
        """Whether something was copied over it, which leaves it the same file, with a stamp that is not the latest."""
        with self._reading:
            found = self._read_stamp()
            if found not in self._stamps:
                return True
            del self._stamps[: self._stamps.index(found)]
            return False

    def stamp(self) -> None:
        """Make the file differ from every copy made so far. The stamp reaches it when the log is next folded in."""
        number = secrets.randbits(31)
        with self._reading:
            self._stamps.append(number.to_bytes(_STAMP_BYTES))
        with connection.cursor() as cursor:
            cursor.execute(f"PRAGMA user_version = {number}")
            cursor.execute("PRAGMA wal_checkpoint(PASSIVE)")

    def _read_stamp(self) -> bytes:
        self._file.seek(_STAMP_AT)
        return self._file.read(_STAMP_BYTES)


_guarded: list[DatabaseFile] = []


@contextmanager
def guarding(file: DatabaseFile) -> Iterator[None]:
    _guarded.append(file)
    try:
        yield
    finally:
        _guarded.remove(file)


def check() -> None:
    """Refuse to go on with a lost file. The backend calls this before each commit and each new connection."""
    for file in _guarded:
        if file.is_lost():
            raise OperationalError(f"{file.path} was deleted, moved or replaced")


def _inode(file: Path) -> int | None:
    try:
        return file.stat().st_ino
    except (FileNotFoundError, NotADirectoryError):
        return None
