"""The file: a zip of `manifest.json` and, for each table, a line of JSON for each row."""

import json
import os
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from datetime import datetime
from pathlib import Path
from typing import IO, Any, TypedDict
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from django.utils.translation import gettext as _

from buraco_site.backups import drafts

FORMAT = 1
# A site's tables shrink to about a tenth. A file that unpacks to far more is not one that the site wrote.
MOST_TIMES_ITS_SIZE = 50
ALWAYS_ALLOWED_MB = 32
# The longest that the site can write is an uploaded record with every character escaped, which is under half of this.
LONGEST_ROW_MB = 8
_MOST_MANIFEST_BYTES = 2**20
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
        longest = LONGEST_ROW_MB * 2**20
        with _unpack(self._zip, _member(table)) as member:
            while row := member.readline(longest + 1):
                if len(row) > longest:
                    reason = _("a row of %(table)s is longer than %(limit)s MB")
                    raise damaged(reason % {"table": table, "limit": LONGEST_ROW_MB})
                yield row


@contextmanager
def writing(path: Path, manifest: Manifest) -> Iterator[Archive]:
    """Write a backup. The file appears whole or not at all, and only its owner can read it."""
    with drafts.folder_in(path.parent) as folder:
        draft = folder / "backup"
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            with ZipFile(file, "w", ZIP_DEFLATED) as zip_file:
                yield Archive(manifest, zip_file)
                values = {"buraco_backup": FORMAT, **asdict(manifest)}
                zip_file.writestr(_MANIFEST, json.dumps(values, indent=1))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)


@contextmanager
def reading(path: Path, *, any_size: bool = False) -> Iterator[Archive]:
    """Open a backup, after checking the whole file against its checksums and its manifest."""
    with _open(path) as zip_file:
        try:
            manifest = _read_manifest(zip_file)
            if not any_size:
                _check_size(zip_file, path.stat().st_size)
            archive = Archive(manifest, zip_file)
            for name, table in manifest.tables.items():
                if sum(1 for _row in archive.rows(name)) != table["rows"]:
                    raise damaged(_("rows are missing from %(table)s, or were added") % {"table": name})
        except (*_DAMAGE, TypeError, AttributeError) as error:
            raise damaged(error) from None
        yield archive


def is_backup(path: Path) -> bool:
    try:
        with ZipFile(path) as zip_file:
            return "buraco_backup" in _manifest_values(zip_file)
    except (*_DAMAGE, TypeError, BackupError):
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
    values = _manifest_values(zip_file)
    if "buraco_backup" not in values:
        raise _not_a_backup()
    if values["buraco_backup"] > FORMAT:
        raise BackupError(_("A newer version of Buraco made it. Upgrade this one first."))
    return Manifest.from_json(values)


def _manifest_values(zip_file: ZipFile) -> Any:
    with _unpack(zip_file, _MANIFEST) as member:
        text = member.read(_MOST_MANIFEST_BYTES + 1)
    if len(text) > _MOST_MANIFEST_BYTES:
        raise _not_a_backup()
    return json.loads(text)


def _unpack(zip_file: ZipFile, name: str) -> IO[bytes]:
    """With any other method, zipfile unpacks all that it has read at once, however much that is."""
    if zip_file.getinfo(name).compress_type not in (ZIP_DEFLATED, ZIP_STORED):
        raise _not_a_backup()
    return zip_file.open(name)


def _check_size(zip_file: ZipFile, packed: int) -> None:
    """The sizes that a zip states can be trusted, since zipfile unpacks no more than those."""
    unpacked = sum(member.file_size for member in zip_file.infolist())
    if unpacked > max(ALWAYS_ALLOWED_MB * 2**20, MOST_TIMES_ITS_SIZE * packed):
        message = _(
            "It would unpack to %(megabytes)s MB, over %(times)s times its own size, which a backup hardly ever does. "
            "If you are sure that your own site made it, add --any-size."
        )
        raise BackupError(message % {"megabytes": unpacked // 2**20, "times": MOST_TIMES_ITS_SIZE})


def _not_a_backup() -> BackupError:
    return BackupError(_("It is not a Buraco backup. Give the .zip file just as “buraco backup” wrote it."))


def _member(table: str) -> str:
    return f"tables/{table}.jsonl"
