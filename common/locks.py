"""Row locks that can be checked, so that code which relies on its caller's lock fails loudly without it."""

import threading
from typing import TypeVar
from weakref import WeakSet

from django.db import transaction
from django.db.models import Model, QuerySet

_Row = TypeVar("_Row", bound=Model)


class NotLockedError(RuntimeError):
    """A mistake in the code: a row is about to be changed without its lock."""


class _Lock:
    """Rows that one transaction has to itself.

    It is queued with `on_commit`, whose queue lives exactly as long as row locks do: Django runs it on a commit, and
    drops it when the transaction or its savepoint is rolled back. That queue has the only strong reference to it.
    """

    def __init__(self, rows: tuple[Model, ...]) -> None:
        self.rows = rows

    def release(self) -> None:
        self.rows = ()


class _ThreadLocks(threading.local):
    """Each thread has its own connection, and so its own transaction."""

    def __init__(self) -> None:
        self.locks: WeakSet[_Lock] = WeakSet()

    def rows(self) -> list[Model]:
        return [row for each in self.locks for row in each.rows]


_held = _ThreadLocks()


def lock(rows: QuerySet[_Row], *, no_key: bool = False) -> list[_Row]:
    """Fetch the rows, and lock them until the transaction ends."""
    locked = list(rows.select_for_update(no_key=no_key))
    mark_locked(*locked)
    return locked


def lock_one(rows: QuerySet[_Row], **lookup: object) -> _Row:
    """Like `get`, and lock the row until the transaction ends."""
    row = rows.select_for_update().get(**lookup)
    mark_locked(row)
    return row


def mark_locked(*rows: Model) -> None:
    """Count these rows as locked. Use it for a row that this transaction created, which no other can see yet."""
    held = _Lock(rows)
    _held.locks.add(held)
    transaction.on_commit(held.release)


def check_locked(row: Model) -> None:
    """Raise unless this very object was fetched under a lock that is still held. Any other copy may be stale."""
    if not any(each is row for each in _held.rows()):
        raise NotLockedError(f"{type(row).__name__} {row.pk} is not locked")


def check_locked_where(model: type[Model], **values: object) -> None:
    """Raise unless the row with these values is locked. It is for code that has no copy of the row."""
    for row in _held.rows():
        if isinstance(row, model) and all(getattr(row, name) == value for name, value in values.items()):
            return
    raise NotLockedError(f"No {model.__name__} with {values} is locked")
