"""Queries whose SQL is written once, for the few that every move makes.

The ORM takes several times longer to build such a query than the database takes to answer it. No row is cached.
"""

from collections.abc import Callable, Sequence
from functools import cache, wraps
from typing import Any, Protocol, TypeVar

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, Field, Model, QuerySet
from django.utils.module_loading import import_string

_Row = TypeVar("_Row")


class _CompiledQuery(Protocol):
    params: Sequence[object]

    def run(self, params: Sequence[object]) -> list[Any]: ...


class _Argument(Expression):
    """Stands for one of a function's arguments while its query is compiled."""

    def __init__(self, position: int, output_field: Field[Any, Any]) -> None:
        super().__init__(output_field)
        self.position = position

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, tuple[Any, ...]]:
        return "%s", (self,)


def compiled_once(
    *types: Field[Any, Any],
) -> Callable[[Callable[..., QuerySet[Any, _Row]]], Callable[..., list[_Row]]]:
    """Turn a function that returns a queryset into one that returns its rows. `types` are its arguments'.

    The function is called only once, with stand-ins, so it may do nothing with its arguments but filter by them.
    """

    def decorate(build: Callable[..., QuerySet[Any, _Row]]) -> Callable[..., list[_Row]]:
        @cache
        def compiled() -> _CompiledQuery:
            stand_ins = (_Argument(position, field) for position, field in enumerate(types))
            query: _CompiledQuery = import_string(settings.QUERY_BACKEND)(build(*stand_ins))
            return query

        @wraps(build)
        def fetch(*arguments: object) -> list[_Row]:
            connection = connections[DEFAULT_DB_ALIAS]
            values = [field.get_db_prep_value(each, connection) for field, each in zip(types, arguments, strict=True)]
            query = compiled()
            return query.run([values[each.position] if isinstance(each, _Argument) else each for each in query.params])

        return fetch

    return decorate


def update(row: Model, *names: str) -> None:
    """Save these fields of a stored row, or all of them. Unlike `save`, it sends no signal."""
    meta = row._meta
    fields = _fields(type(row), names)
    assignments = ", ".join(f'"{field.column}" = %s' for field in fields)
    sql = f'UPDATE "{meta.db_table}" SET {assignments} WHERE "{meta.pk.column}" = %s'  # noqa: S608
    _execute(sql, [*fields, meta.pk], [row])


def insert(rows: Sequence[Model]) -> None:
    """Store a few new rows of one model. They are not told their ids."""
    fields = _fields(type(rows[0]))
    columns = ", ".join(f'"{field.column}"' for field in fields)
    one_row = f"({', '.join('%s' for _field in fields)})"
    values = ", ".join(one_row for _row in rows)
    _execute(f'INSERT INTO "{rows[0]._meta.db_table}" ({columns}) VALUES {values}', fields, rows)  # noqa: S608


@cache
def _fields(model: type[Model], names: tuple[str, ...] = ()) -> list[Field[Any, Any]]:
    """The named fields, or else all but the primary key."""
    fields = {field.name: field for field in model._meta.concrete_fields if not field.primary_key}
    return [fields[name] for name in names or fields]


def _execute(sql: str, fields: Sequence[Field[Any, Any]], rows: Sequence[Model]) -> None:
    connection = connections[DEFAULT_DB_ALIAS]
    values = [field.get_db_prep_save(getattr(row, field.attname), connection) for row in rows for field in fields]
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
