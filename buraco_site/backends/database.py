"""What upkeep needs of a database, where SQLite and PostgreSQL differ."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from django.db import DatabaseError, OperationalError, connection, transaction
from django.utils.translation import gettext as _

_SCHEMA_LOCK = int.from_bytes(b"buraco")
_LOCK_ATTEMPTS = 20
_FIRST_TO_LOCK = "django_migrations"


def explain(error: DatabaseError) -> str:
    """Why a command could not use the database, and what to do."""
    reason = str(error).strip().partition("\n")[0]
    if connection.vendor == "sqlite":
        message = _(
            "The database %(file)s cannot be used: %(reason)s. If it is new, run “buraco migrate”. "
            "If it is damaged, move it and its -wal file away, and run “buraco restore”."
        )
        return message % {"file": connection.settings_dict["NAME"], "reason": reason}
    psycopg = connection.Database  # type: ignore[attr-defined]
    try:
        # The pool says only that it got no connection, and not why.
        psycopg.connect(**connection.get_connection_params()).close()
    except psycopg.Error as refusal:
        message = _("PostgreSQL cannot be reached. Start it, or correct DATABASE_URL. %(reason)s")
        return message % {"reason": str(refusal).strip().partition("\n")[0]}
    return _("PostgreSQL has refused: %(reason)s") % {"reason": reason}


@contextmanager
def schema_lock() -> Iterator[None]:
    """Lets one process at a time change the tables, when several start together. SQLite has only the one."""
    if connection.vendor == "sqlite":
        yield
        return
    _execute("SELECT pg_advisory_lock(%s)", _SCHEMA_LOCK)
    try:
        yield
    finally:
        with suppress(DatabaseError):  # A lost connection has lost its lock too.
            _execute("SELECT pg_advisory_unlock(%s)", _SCHEMA_LOCK)


@contextmanager
def snapshot() -> Iterator[None]:
    """Every read inside sees the same moment, and no writer is held up."""
    if connection.in_atomic_block:
        yield
    elif connection.vendor == "sqlite":
        _execute("BEGIN DEFERRED")  # Django's own transaction would take the write lock.
        try:
            yield
        finally:
            connection.rollback()
    else:
        has_tables = _FIRST_TO_LOCK in connection.introspection.table_names()
        with transaction.atomic():
            _execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            if has_tables:  # Tables that a restore replaces would look empty from a moment before it.
                _execute(f"LOCK TABLE {_FIRST_TO_LOCK} IN ACCESS SHARE MODE")
            yield


@contextmanager
def exclusive_transaction(tables: Sequence[str]) -> Iterator[None]:
    """One transaction in which the tables can be replaced while the site waits."""
    # SQLite can change its schema only with foreign keys off, and can switch them only outside a transaction.
    with schema_lock(), connection.constraint_checks_disabled(), transaction.atomic():
        if connection.vendor == "postgresql" and tables:
            _lock(sorted(tables, key=lambda table: table != _FIRST_TO_LOCK))
        yield


def drop(tables: Sequence[str]) -> None:
    for table in tables:
        _execute(connection.SchemaEditorClass.sql_delete_table % {"table": connection.ops.quote_name(table)})


def _lock(tables: Sequence[str]) -> None:
    """A request that holds one table and wants another deadlocks with this, and either may be the one to lose."""
    for attempts_left in reversed(range(_LOCK_ATTEMPTS)):
        try:
            with transaction.atomic():
                _execute(f"LOCK TABLE {', '.join(map(connection.ops.quote_name, tables))}")
            return
        except OperationalError:
            if not attempts_left:
                raise


def _execute(sql: str, *values: int) -> None:
    with connection.cursor() as cursor:
        cursor.execute(sql, values or None)
