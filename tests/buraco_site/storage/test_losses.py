"""The database or a key is deleted or replaced, while the site runs or before it starts."""

import shutil
import sqlite3
from contextlib import closing, suppress

import httpx
import pytest
from django.core.management import CommandError
from django.db import OperationalError, transaction
from django.db.utils import ConnectionHandler

from accounts.inbox.models import Subscription
from accounts.models import User
from buraco_site import environment
from buraco_site.models import KeyFingerprint
from buraco_site.storage import database_file, first_start, keys
from tests.support.http_player import HttpPlayer
from tests.support.members import Member
from tests.support.servers import PATIENCE, Site

MOVES = "from games.models import Move; print(*Move.objects.filter(seat=0), sep='\\n')"


def test_a_site_whose_database_is_deleted_saves_every_move_stops_and_stays_stopped(data_dir):
    with Site(data_dir) as site:
        player = HttpPlayer(site.url)
        player.start("open")
        acknowledged = player.move(player.my_turn())
        page = player.table()
        for file in data_dir.glob("buraco.sqlite3*"):
            file.unlink()
        with suppress(httpx.TransportError):  # It may have stopped already.
            assert player.post(player.game, version=page.version, action="discard", card=page.hand[0]).is_server_error
        assert site.process.wait(PATIENCE) == 1
        [rescued] = data_dir.glob("backups/rescued-*.zip")
        assert f"Every move was saved first. To carry on, run “buraco restore” on {rescued}" in site.output()

        refusal = site.run("serve", "--port", "0")
        assert (refusal.returncode, "buraco migrate --afresh" in refusal.stderr) == (1, True)
        assert refusal.stderr.strip().endswith(f"The latest backup that the site knows of is {rescued}")
        assert not (data_dir / "buraco.sqlite3").exists()
        assert "No faults" in site.run("restore", rescued).stdout
        assert site.python(MOVES) == acknowledged


@pytest.fixture
def guarded(tmp_path, django_db_blocker, monkeypatch):
    """A small database of its own, guarded as `serve` guards the site's."""
    path = tmp_path / "small.sqlite3"
    options = {"init_command": "PRAGMA journal_mode=WAL"}
    databases = ConnectionHandler(
        {"default": {"ENGINE": "buraco_site.backends.embedded.sqlite", "NAME": path, "OPTIONS": options}}
    )
    monkeypatch.setattr(transaction, "connections", databases)
    monkeypatch.setattr(database_file, "connection", databases["default"])
    with django_db_blocker.unblock(), closing(databases["default"]) as connection:
        connection.cursor().execute("CREATE TABLE moves (number integer)")
        file = database_file.DatabaseFile(path)
        file.stamp()
        with closing(sqlite3.connect(tmp_path / "copy")) as copy:
            connection.connection.backup(copy)
        file.stamp()
        with database_file.guarding(file), file._file:
            yield file


LOSSES = {
    "deleted": lambda file: file.path.unlink(),
    "moved": lambda file: file.path.rename(file.path.with_name("elsewhere")),
    "replaced": lambda file: file.path.with_name("copy").replace(file.path),
    "copied over": lambda file: shutil.copyfile(file.path.with_name("copy"), file.path),
    "emptied": lambda file: file.path.write_bytes(b""),
    "log deleted": lambda file: file.log.unlink(),
    "folder deleted": lambda file: shutil.rmtree(file.path.parent),
}


@pytest.mark.parametrize("loss", LOSSES)
def test_nothing_is_committed_to_a_file_that_is_lost(guarded, loss):
    with transaction.atomic():
        database_file.connection.cursor().execute("INSERT INTO moves VALUES (1)")
    with pytest.raises(OperationalError, match="deleted, moved or replaced"), transaction.atomic():  # noqa: PT012
        database_file.connection.cursor().execute("INSERT INTO moves VALUES (2)")
        LOSSES[loss](guarded)


def test_a_stamp_that_a_reader_keeps_from_the_file_is_no_loss(guarded):
    with closing(sqlite3.connect(guarded.path)) as reader:
        reader.execute("BEGIN").execute("SELECT * FROM moves")
        guarded.stamp()
        guarded.stamp()
        assert not guarded.is_lost()
    guarded.stamp()
    assert not guarded.is_lost()


@pytest.mark.parametrize(
    ("file", "is_new"),
    [("notes.txt", True), ("secret-key", False), ("collected-static.stamp", False), ("backups/nightly.zip", False)],
)
def test_a_folder_is_new_until_it_has_had_a_database_whatever_command_made_its_keys(tmp_path, file, is_new):
    (tmp_path / "backups").mkdir()
    (tmp_path / file).touch()
    first_start.mark_if_unused(tmp_path)
    (tmp_path / "secret-key").touch()
    first_start.mark_if_unused(tmp_path)
    assert first_start.is_ahead(tmp_path) == is_new
    first_start.note_done(tmp_path)
    first_start.mark_if_unused(tmp_path)
    assert not first_start.is_ahead(tmp_path)


def test_an_empty_database_is_refused_unless_the_host_asks_for_it(buraco, monkeypatch):
    monkeypatch.setattr("buraco_site.backends.schema.Schema.of_database", classmethod(lambda cls: cls([])))
    with pytest.raises(CommandError, match="missing or empty"):
        buraco("migrate")
    assert "Running migrations" in buraco("migrate", "--afresh")


@pytest.mark.parametrize("is_from_the_release", [False, True])
def test_a_lost_secret_key_stops_the_start_until_a_backup_gives_it_back(buraco, tmp_path, is_from_the_release):
    Member("Ana")
    keys.check()
    if is_from_the_release:
        KeyFingerprint.objects.all().delete()
    secret = environment.keys["secret-key"]
    buraco("backup", tmp_path / "before.zip")
    Member("Bruno")
    environment.keys["secret-key"] = "made anew"
    with pytest.raises(CommandError, match=r"secret-key is not the key.*guests cannot get back in"):
        keys.check()

    buraco("backup", tmp_path / "after.zip")
    with pytest.raises(CommandError, match="Try an earlier backup"):
        buraco("restore", tmp_path / "after.zip", "--keys-only")
    buraco("restore", tmp_path / "before.zip", "--keys-only")
    assert (tmp_path / "secret-key").read_text() == secret
    assert User.objects.filter(username="Bruno").exists()

    environment.keys["secret-key"] = secret
    assert "keys have changed" not in buraco("restore", tmp_path / "after.zip", "--discard")
    assert (tmp_path / "secret-key").read_text() == secret


def test_a_new_key_is_taken_if_nobody_needs_the_old_or_the_host_says_so(buraco, monkeypatch, caplog):
    ana = Member("Ana")
    keys.check()
    environment.keys["push-key"] = "second"
    keys.check()

    Subscription.objects.create(user=ana.user, endpoint="https://push.example/1")
    environment.keys["push-key"] = "third"
    with pytest.raises(CommandError, match="no device gets notifications"):
        keys.check()
    buraco("acceptkeys")
    keys.check()

    monkeypatch.setenv("BURACO_PUSH_KEY", "fourth")
    environment.keys["push-key"] = "fourth"
    keys.check()
    assert "BURACO_PUSH_KEY has changed" in caplog.text
