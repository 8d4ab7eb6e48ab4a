"""A table's rows as JSON, and back.

Django's dumpdata is not used: it rounds times to milliseconds, reads only today's models, and loads a row at a time.
"""

import json
from base64 import b64encode
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from django.db import connection, connections
from django.db.models import Field, JSONField, Model

_BATCH = 2000


def columns_of(model: type[Model]) -> dict[str, "Field[Any, Any]"]:
    return {str(field.column): field for field in model._meta.local_concrete_fields if not field.generated}


def dump(model: type[Model]) -> Iterator[str]:
    encoder = json.JSONEncoder(separators=(",", ":"), default=_as_text)
    names = [field.attname for field in columns_of(model).values()]
    return map(encoder.encode, model._base_manager.order_by("pk").values_list(*names).iterator(_BATCH))


def load(model: type[Model], columns: list[str], lines: Iterable[bytes]) -> None:
    """By plain SQL, because even `bulk_create` would stamp today's date on an `auto_now` field."""
    database, quote = connections[connection.alias], connection.ops.quote_name
    fields = [columns_of(model)[column] for column in columns]
    sql = "INSERT INTO {} ({}) VALUES ({})".format(  # noqa: S608 - the names are the model's own
        quote(model._meta.db_table), ", ".join(map(quote, columns)), ", ".join("%s" for _column in columns)
    )

    def prepare(field: "Field[Any, Any]", value: object) -> Any:
        if isinstance(field, JSONField) and not field.null:
            return field.get_db_prep_value(value, database)  # Here None is JSON's null.
        return field.get_db_prep_save(field.to_python(value), database)

    rows = ([prepare(*pair) for pair in zip(fields, json.loads(line), strict=True)] for line in lines)
    with database.cursor() as cursor:
        while batch := list(islice(rows, _BATCH)):
            cursor.executemany(sql, batch)


def _as_text(value: object) -> str:
    """In a form that the field's `to_python` reads back exactly."""
    return b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)
