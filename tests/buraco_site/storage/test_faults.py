"""A damaged page and a full disk are each called by their name. These use a SQLite database of their own."""

import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import psycopg
import pytest
from django.core.cache import cache
from django.core.management import CommandError, call_command
from django.core.signals import got_request_exception
from django.db import DatabaseError, connections
from django.db.utils import ConnectionHandler

from buraco_site.backends import database
from buraco_site.monitoring import health, storage
from buraco_site.storage import faults
from common import last_backup
from tests.support.members import Member, Moderator


@pytest.fixture
def file(data_dir, settings, django_db_blocker):
    """The file of a migrated database, which is the default one during the test."""
    settings.DATA_DIR = data_dir
    path = data_dir / "buraco.sqlite3"
    own = ConnectionHandler({"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": path}})["default"]
    usual, connections["default"] = connections["default"], own
    with django_db_blocker.unblock(), closing(own):
        yield path
    connections["default"] = usual
    storage._is_damaged.clear()
    cache.clear()


def database_line():
    return str(health.check()[0])


def test_a_damaged_page_that_no_query_has_met(file, caplog):
    storage.check_pages()
    assert database_line() == "database: ok"
    with closing(sqlite3.connect(file)) as reader:
        [(page, size)] = reader.execute(
            "SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = 'django_admin_log'"
        )
    with file.open("r+b") as damaged:
        damaged.seek((page - 1) * size)
        damaged.write(b"\xff" * size)

    storage.check_pages()
    assert database_line() == "database: failing (it is damaged)"
    assert "is damaged" in caplog.text
    with pytest.raises(CommandError, match=r"is damaged.*buraco restore"):
        call_command("audit")
    with pytest.raises(CommandError, match=r"can no longer be backed up\. Stop the site\. Then move"):
        call_command("backup")
    assert "malformed" in last_backup.read().failure


def test_the_dashboard_tells_of_a_fault(db, monkeypatch):
    host, mira = Member("Host", is_staff=True, is_superuser=True), Moderator()
    assert "database" not in host.read("/admin/", ".errornote")
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=0))
    monkeypatch.setattr(faults, "connection", SimpleNamespace(vendor="sqlite"))
    assert "is full. Free some space." in host.read("/admin/", ".errornote")
    assert mira.read("/admin/", ".errornote") == "The site’s database has a fault. Tell the host at once."


def test_a_write_that_finds_no_room(file):
    with connections["default"].cursor() as cursor:
        cursor.execute("PRAGMA max_page_count = 1")
        try:
            cursor.execute("CREATE TABLE filler AS SELECT zeroblob(10000000)")
        except DatabaseError as error:
            got_request_exception.send(None, request=None)
            explanation = database.explain(error)
    assert explanation.endswith("is full. Free some space. There is no need to restore.")
    assert database_line() == "database: failing (its disk is full)"


def test_a_full_disk_before_any_write_has_failed(file, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=0))
    assert database_line() == "database: failing (its disk is full)"
    for command in ("audit", "serve"):
        with pytest.raises(CommandError, match="is full"):
            call_command(command)


@pytest.mark.parametrize(
    ("original", "fault"),
    [
        (psycopg.errors.DiskFull, faults.Fault.FULL),
        (psycopg.errors.DataCorrupted, faults.Fault.DAMAGED),
        (psycopg.errors.UniqueViolation, None),
    ],
)
def test_the_errors_of_postgresql(original, fault):
    error = DatabaseError()
    error.__cause__ = original()
    assert faults.behind(error) == fault
