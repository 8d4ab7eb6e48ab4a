"""Runs a queryset's SQL again and again, for `common.queries`.

Undocumented names: a queryset's `query` and its `get_compiler`; the compiler's `as_sql`, `select`, `klass_info` and
`get_converters`; and `get_related_populators`. Django offers no way to keep a compiled query.
"""

from collections.abc import Sequence
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import QuerySet
from django.db.models.query import get_related_populators


class CompiledQuery:
    """It gives what the queryset would: models with their `select_related`, or the tuples of a `values_list`."""

    def __init__(self, queryset: QuerySet[Any, Any]) -> None:
        compiler: Any = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        self._sql, self.params = compiler.as_sql()
        columns = [column for column, _sql, _alias in compiler.select]
        self._converters = [
            (index, converter, column)
            for index, (converters, column) in compiler.get_converters(columns).items()
            for converter in converters
        ]
        self._model = None if queryset.query.values_select else queryset.model
        if self._model:
            self._names = [columns[index].target.attname for index in compiler.klass_info["select_fields"]]
            self._related = get_related_populators(compiler.klass_info, compiler.select, DEFAULT_DB_ALIAS)  # type: ignore[call-arg]

    def run(self, params: Sequence[Any]) -> list[Any]:
        connection = connections[DEFAULT_DB_ALIAS]
        with connection.cursor() as cursor:
            cursor.execute(self._sql, params)
            rows = [list(row) for row in cursor.fetchall()]
        for index, converter, column in self._converters:
            for row in rows:
                row[index] = converter(row[index], column, connection)
        return [self._result_of(row) for row in rows]

    def _result_of(self, row: list[Any]) -> Any:
        if self._model is None:
            return tuple(row)
        instance = self._model.from_db(DEFAULT_DB_ALIAS, self._names, row[: len(self._names)])
        for related in self._related:
            related.populate(row, instance)
        return instance
