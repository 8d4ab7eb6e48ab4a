"""What backups, upgrades and monitoring need of a database, where SQLite and PostgreSQL differ.

Undocumented names: the connection's `ops`, `introspection`, `pool`, `Database`, `SchemaEditorClass`,
`get_connection_params` and checks of constraints. Django has no public way to empty, lock or drop a table.
"""

import shutil
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from django.core.management.color import no_style
from django.db import DatabaseError, OperationalError, connection, transaction
from django.db.models import Model
from django.utils.translation import gettext as _

from buraco_site.storage import faults
from buraco_site.storage.faults import Fault

# PostgreSQL names an advisory lock by a number.
_SCHEMA_LOCK = int.from_bytes(b"buraco")
_LOCK_ATTEMPTS = 20
# A backup and a restore both lock this table first, so that they cannot deadlock.
_FIRST_TO_LOCK = "django_migrations"


def explain(error: DatabaseError) -> str:
    """Why a command could not use the database, and what to do."""
    reason = _first_line(error)
    fault = faults.behind(error)
    if fault is Fault.DAMAGED:
        return explain_damage(reason)
    if fault is Fault.FULL:
        return explain_full_disk()
    if connection.vendor == "sqlite":
        message = _("The database %(file)s cannot be used: %(reason)s.")
        advice = {
            Fault.READ_ONLY: _("Check that this user can write to it, and to its folder."),
            Fault.DISK: _("Check its disk, and any quota or limit on the size of files."),
            None: _("If it is new, run “buraco migrate”."),
        }
        return f"{message % {'file': _name(), 'reason': reason}} {advice[fault]}"
    psycopg = connection.Database  # type: ignore[attr-defined]
    try:
        # The pool says only that it got no connection, and not why.
        psycopg.connect(**connection.get_connection_params()).close()
    except psycopg.Error as refusal:
        message = _("PostgreSQL cannot be reached. Start it, or correct DATABASE_URL. %(reason)s")
        return message % {"reason": _first_line(refusal)}
    return _("PostgreSQL has refused: %(reason)s") % {"reason": reason}


def explain_damage(reason: str, *, has_backup_failed: bool = False) -> str:
    finding = _("The database %(name)s is damaged: %(reason)s.") % {"name": _name(), "reason": reason}
    if has_backup_failed:
        first_step = _("It can no longer be backed up. Stop the site.")
    else:
        first_step = _("Stop the site, and try “buraco backup”.")
    if connection.vendor == "sqlite":
        last_step = _("Then move the database and its -wal file away, and run “buraco restore” on your latest backup.")
    else:
        last_step = _("Then run “buraco restore” on your latest backup, with a new and empty database.")
    return f"{finding} {first_step} {last_step}"


def explain_full_disk() -> str:
    message = _("The disk that holds the database %(name)s is full. Free some space. There is no need to restore.")
    return message % {"name": _name()}


def damage(*, is_thorough: bool) -> str:
    """The first damage that reading every page finds, if any. To be thorough, SQLite compares indexes with tables."""
    try:
        if connection.vendor == "postgresql":
            for table in connection.introspection.django_table_names(only_existing=True):
                _execute(f"SELECT count(t) FROM {connection.ops.quote_name(table)} t")  # noqa: S608 - its own name
            return ""
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA shrink_memory")  # Or it would check the copies of pages that it remembers.
            cursor.execute("PRAGMA integrity_check(1)" if is_thorough else "PRAGMA quick_check(1)")
            [(finding,)] = cursor.fetchall()
    except DatabaseError as error:
        if faults.behind(error) is Fault.DAMAGED:
            return _first_line(error)
        raise
    return "" if finding == "ok" else str(finding).splitlines()[-1]


def is_missing() -> bool:
    """Whether SQLite's file is absent or empty. Connecting would make one, and delete the log that was beside it."""
    file = Path(_name())
    return connection.vendor == "sqlite" and not (file.exists() and file.stat().st_size)


def can_be_read_in_place() -> bool:
    """Even to read, SQLite has to write beside its database, unless a running site already has."""
    try:
        connection.introspection.table_names()
    except OperationalError as error:
        if connection.vendor == "sqlite" and faults.behind(error) in (Fault.READ_ONLY, Fault.FULL):
            return False
        raise
    return True


@contextmanager
def copied_to(folder: Path) -> Iterator[None]:
    """Use a copy of SQLite's database during the block."""
    original = connection.settings_dict["NAME"]
    for file in (Path(original), Path(f"{original}-wal")):
        if file.exists():
            shutil.copyfile(file, folder / file.name)
    connection.close()
    connection.settings_dict["NAME"] = folder / Path(original).name
    try:
        yield
    finally:
        if connection.connection:
            connection.connection.close()  # Really, and not into the pool: the copy is about to be deleted.
            connection.connection = None
        connection.settings_dict["NAME"] = original


@contextmanager
def schema_lock() -> Iterator[None]:
    """Let one process at a time change the tables, when several start together. A site on SQLite has only one."""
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
            in_order = sorted(tables, key=lambda table: table != _FIRST_TO_LOCK)
            _lock(in_order)
        yield


def drop(tables: Sequence[str]) -> None:
    for table in tables:
        _execute(connection.SchemaEditorClass.sql_delete_table % {"table": connection.ops.quote_name(table)})


@contextmanager
def refilling(models: Collection[type[Model]]) -> Iterator[None]:
    """Empty the models' tables. Once the block has filled them, check their keys and continue their ids."""
    if connection.vendor == "postgresql":
        connection.check_constraints()  # It will not empty a table while checks on a migration's rows are pending.
    tables = [model._meta.db_table for model in models]
    connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), tables))
    yield
    connection.check_constraints()
    for sql in connection.ops.sequence_reset_sql(no_style(), list(models)):
        _execute(sql)


def insert(table: str, columns: Sequence[str], rows: Sequence[Sequence[Any]]) -> None:
    quote = connection.ops.quote_name
    names = ", ".join(map(quote, columns))
    placeholders = ", ".join("%s" for _column in columns)
    sql = f"INSERT INTO {quote(table)} ({names}) VALUES ({placeholders})"  # noqa: S608 - the names are a model's own
    with connection.cursor() as cursor:
        cursor.executemany(sql, rows)


def drop_dead_connections() -> None:
    """Test the pool. After a restart of PostgreSQL, each idle connection would otherwise fail one request."""
    connection.close()
    if pool := getattr(connection, "pool", None):
        pool.check()


def requests_waiting() -> int | None:
    """How many requests wait for a connection from PostgreSQL's pool, or None if there is no such pool."""
    if pool := getattr(connection, "pool", None):
        return int(pool.get_stats()["requests_waiting"])
    return None


def _lock(tables: Sequence[str]) -> None:
    """Lock the tables, trying again after a deadlock with a request that holds one of them and wants another."""
    for attempts_left in reversed(range(_LOCK_ATTEMPTS)):
        try:
            with transaction.atomic():
                _execute(f"LOCK TABLE {', '.join(map(connection.ops.quote_name, tables))}")
            return
        except OperationalError:
            if not attempts_left:
                raise


def _name() -> str:
    return str(connection.settings_dict["NAME"])


def _first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0]


def _execute(sql: str, *values: int) -> None:
    with connection.cursor() as cursor:
        cursor.execute(sql, values or None)
