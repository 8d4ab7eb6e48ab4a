import atexit
from collections import defaultdict, deque
from contextlib import suppress
from sqlite3 import Connection
from typing import Any

from django.db.backends.sqlite3 import base

_MOST_IDLE = 8
_idle = defaultdict[str, deque[Connection]](deque)


class DatabaseWrapper(base.DatabaseWrapper):
    """Django's SQLite, with a pool.

    Under ASGI each request would open the file and parse the schema again, and whenever the last connection
    closed, SQLite would fold its log into the database.
    """

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        with suppress(IndexError):
            return _idle[str(self.settings_dict["NAME"])].pop()
        return super().get_new_connection(conn_params)

    def _close(self) -> None:
        idle = _idle[str(self.settings_dict["NAME"])]
        if self.in_atomic_block or self.connection.in_transaction or self.errors_occurred or len(idle) >= _MOST_IDLE:
            super()._close()  # type: ignore[misc]
        else:
            idle.append(self.connection)


@atexit.register
def _close_idle() -> None:
    """So that a site which has stopped is in one file."""
    for idle in _idle.values():
        while idle:
            idle.pop().close()
