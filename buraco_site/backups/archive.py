"""The file: a zip of `manifest.json` and, for each table, a line of JSON for each row."""

import json
import os
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any, TypedDict
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from django.utils.translation import gettext as _

FORMAT = 1
_MANIFEST = "manifest.json"
_ZIP_SIGNATURE = b"PK"
_SQLITE_SIGNATURE = b"SQLite format"
# All that zipfile can raise on a file with a wrong byte in it.
_DAMAGE = (BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError, OSError)


class BackupError(Exception):
    """A backup cannot be made or read. The message is for the host."""


class TableInfo(TypedDict):
    columns: list[str]
    rows: int


@dataclass
class Manifest:
    made_at: str
    migrations: list[tuple[str, str]]
    keys: dict[str, str]
    tables: dict[str, TableInfo] = field(default_factory=dict)

    @classmethod
    def from_json(cls, values: dict[str, Any]) -> "Manifest":
        return cls(
            made_at=datetime.fromisoformat(values["made_at"]).isoformat(),
            migrations=[(str(app), str(name)) for app, name in values["migrations"]],
            keys={name: key.strip() for name, key in values["keys"].items()},
            tables={
                name: TableInfo(columns=list(map(str, table["columns"])), rows=int(table["rows"]))
                for name, table in values["tables"].items()
            },
        )


@dataclass
class Archive:
    manifest: Manifest
    _zip: ZipFile

    def add_table(self, name: str, columns: list[str], rows: Iterable[str]) -> None:
        table = TableInfo(columns=columns, rows=0)
        self.manifest.tables[name] = table
        with self._zip.open(_member(name), "w", force_zip64=True) as member:
            for row in rows:
                member.write(f"{row}\n".encode())
                table["rows"] += 1

    def rows(self, table: str) -> Iterator[bytes]:
        with self._zip.open(_member(table)) as member:
            yield from member


@contextmanager
def writing(path: Path, manifest: Manifest) -> Iterator[Archive]:
    """Write a backup. The file appears whole or not at all, and only its owner can read it."""
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(descriptor, "wb") as file:
            with ZipFile(file, "w", ZIP_DEFLATED) as zip_file:
                yield Archive(manifest, zip_file)
                values = {"buraco_backup": FORMAT, **asdict(manifest)}
                zip_file.writestr(_MANIFEST, json.dumps(values, indent=1))
            file.flush()
            os.fsync(file.fileno())
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


@contextmanager
def reading(path: Path) -> Iterator[Archive]:
    """Open a backup, after checking the whole file against its checksums and its manifest."""
    with _open(path) as zip_file:
        try:
            archive = Archive(_read_manifest(zip_file), zip_file)
            for name, table in archive.manifest.tables.items():
                if sum(1 for _row in archive.rows(name)) != table["rows"]:
                    raise damaged(_("rows are missing from %(table)s, or were added") % {"table": name})
        except (*_DAMAGE, TypeError, AttributeError) as error:
            raise damaged(error) from None
        yield archive


def is_backup(path: Path) -> bool:
    try:
        with ZipFile(path) as zip_file:
            return "buraco_backup" in json.loads(zip_file.read(_MANIFEST))
    except _DAMAGE:
        return False


def damaged(reason: object) -> BackupError:
    return BackupError(_("It is damaged (%(reason)s). Use another copy, or an earlier backup.") % {"reason": reason})


def _open(path: Path) -> ZipFile:
    with path.open("rb") as file:
        start = file.read(len(_SQLITE_SIGNATURE))
    if start.startswith(_SQLITE_SIGNATURE):
        raise BackupError(_("It is a database, and not a backup. Run “buraco backup” on its data folder to make one."))
    try:
        return ZipFile(path)
    except _DAMAGE:
        if _ZIP_SIGNATURE.startswith(start[: len(_ZIP_SIGNATURE)]):  # It may be cut short even within that.
            raise damaged(_("its end is missing or unreadable")) from None
        raise _not_a_backup() from None


def _read_manifest(zip_file: ZipFile) -> Manifest:
    if _MANIFEST not in zip_file.namelist():
        raise _not_a_backup()
    values = json.loads(zip_file.read(_MANIFEST))
    if "buraco_backup" not in values:
        raise _not_a_backup()
    if values["buraco_backup"] > FORMAT:
        raise BackupError(_("A newer version of Buraco made it. Upgrade this one first."))
    return Manifest.from_json(values)


def _not_a_backup() -> BackupError:
    return BackupError(_("It is not a Buraco backup. Give the .zip file just as “buraco backup” wrote it."))


def _member(table: str) -> str:
    return f"tables/{table}.jsonl"
