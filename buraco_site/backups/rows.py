"""A table's rows as JSON, and back.

Django's dumpdata is not used: it rounds times to milliseconds, reads only today's models, and loads a row at a time.
"""

import json
from base64 import b64encode
from collections.abc import Iterable, Iterator
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, JSONField, Model

from buraco_site.backends import database
from buraco_site.backends.schema import columns_of

_BATCH = 2000
_BATCH_BYTES = 2**21


def dump(model: type[Model]) -> Iterator[str]:
    encoder = json.JSONEncoder(separators=(",", ":"), default=_as_text)
    names = [field.attname for field in columns_of(model).values()]
    rows = model._base_manager.order_by("pk").values_list(*names)
    return map(encoder.encode, rows.iterator(_BATCH))


def load(model: type[Model], columns: list[str], lines: Iterable[bytes]) -> None:
    """Insert the rows by plain SQL, because even `bulk_create` would stamp today's date on an `auto_now` field."""
    connection = connections[DEFAULT_DB_ALIAS]
    fields = [columns_of(model)[column] for column in columns]

    def prepare(field: "Field[Any, Any]", value: object) -> Any:
        if isinstance(field, JSONField) and not field.null:
            return field.get_db_prep_value(value, connection)  # Here None is JSON's null.
        return field.get_db_prep_save(field.to_python(value), connection)

    def parse(line: bytes) -> list[Any]:
        return [prepare(field, value) for field, value in zip(fields, json.loads(line), strict=True)]

    for batch in _in_batches(lines):
        database.insert(model._meta.db_table, columns, list(map(parse, batch)))


def _in_batches(lines: Iterable[bytes]) -> Iterator[list[bytes]]:
    """Limited by size as well as by number, so that a table of long rows needs no more memory than any other."""
    batch: list[bytes] = []
    size = 0
    for line in lines:
        batch.append(line)
        size += len(line)
        if len(batch) == _BATCH or size > _BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _as_text(value: object) -> str:
    """A value that JSON lacks, as text that the field's `to_python` reads back exactly."""
    if isinstance(value, bytes | memoryview):
        return b64encode(value).decode()
    return str(value)
