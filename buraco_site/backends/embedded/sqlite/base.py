"""Django's SQLite backend, with a pool of idle connections.

Private names: DatabaseWrapper's `get_new_connection` and `_close`. Django offers a pool for PostgreSQL alone.
"""

import atexit
from collections import defaultdict, deque
from contextlib import suppress
from sqlite3 import Connection
from typing import Any

from django.db.backends.sqlite3 import base

from buraco_site.storage import database_file

_MOST_IDLE = 8
_idle = defaultdict[str, deque[Connection]](deque)


class DatabaseWrapper(base.DatabaseWrapper):
    """Reuses connections.

    Under ASGI each request would open the file and parse the schema again, and whenever the last connection
    closed, SQLite would fold its log into the database.
    """

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        with suppress(IndexError):  # Checking for an empty pool first would race with other threads.
            return self._pool.pop()
        database_file.check()
        return super().get_new_connection(conn_params)

    def commit(self) -> None:
        database_file.check()
        super().commit()

    def _close(self) -> None:
        is_in_transaction = self.in_atomic_block or self.connection.in_transaction
        if is_in_transaction or self.errors_occurred or len(self._pool) >= _MOST_IDLE:
            super()._close()  # type: ignore[misc]
        else:
            self._pool.append(self.connection)

    @property
    def _pool(self) -> deque[Connection]:
        return _idle[str(self.settings_dict["NAME"])]


@atexit.register
def _close_idle() -> None:
    """Close the pools, so that SQLite folds its log in and a site that has stopped is in one file."""
    for idle in _idle.values():
        while idle:
            idle.pop().close()
