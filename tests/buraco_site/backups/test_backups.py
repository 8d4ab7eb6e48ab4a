"""`buraco backup` and `buraco restore`, and what `migrate` does first."""

import gzip
import json
import threading
from datetime import timedelta
from zipfile import ZipFile

import pytest
from django.apps import apps
from django.contrib.auth.models import Group, Permission
from django.core.management import CommandError
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from accounts.models import User
from buraco_site import environment
from buraco_site.backups import archive, rows, saving
from tests.support.members import Member, start_game
from tests.support.stored_sites import STORED_SITES
from tests.support.tournaments import finish_round, start, tournament_of

GOOD = STORED_SITES[-1]


def everything():
    models = apps.get_models(include_auto_created=True)
    return {model._meta.label: list(model._base_manager.order_by("pk").values()) for model in models}


def rezipped(path, change):
    """The stored site with right checksums, after `change` has been at its manifest and its files."""
    with ZipFile(GOOD) as good:
        files = {name: good.read(name) for name in good.namelist()}
    manifest = json.loads(files["manifest.json"])
    change(manifest, files)
    with ZipFile(path, "w") as changed:
        for name, content in (files | {"manifest.json": json.dumps(manifest)}).items():
            changed.writestr(name, content)
    return path


def test_a_restore_brings_back_every_row_and_key_and_keeps_what_it_replaces(buraco, tmp_path):
    buraco("restore", GOOD, "--discard")
    group = Group.objects.create(name="Árbitros 🃏")
    group.permissions.set(Permission.objects.all()[:3])
    group.user_set.add(User.objects.first())
    for terms in ({"form": "clubhouse"}, {"has_same_cards": True, "round_time": timedelta(days=8, minutes=5)}):
        tournament = tournament_of(User.objects.first(), count=3, **terms)
        start(tournament)
        finish_round(tournament)
    before, secret = everything(), environment.keys["secret-key"]
    buraco("backup", backup := tmp_path / "site.zip")
    assert backup.stat().st_mode & 0o077 == 0

    start_game(Member("Ana"), Member("Bruno"))
    environment.keys["secret-key"] = "another"
    output = buraco("restore", backup)
    assert everything() == before
    assert ("restart it" in output, (tmp_path / "secret-key").read_text()) == (True, secret)
    start_game(Member("Carla"), Member("Dino"))  # New rows get ids that are free.

    [replaced] = (tmp_path / "backups").iterdir()
    with archive.reading(replaced) as kept:
        assert b"Bruno" in b"".join(kept.rows("accounts_user"))


def test_a_backup_is_of_one_moment_and_holds_up_no_writer(buraco, tmp_path, monkeypatch):
    Member("Ana")
    dump = rows.dump

    def sign_up():
        User.objects.create_user(f"Latecomer {User.objects.count()}")
        connection.close()

    def dump_while_people_sign_up(model):
        (writer := threading.Thread(target=sign_up)).start()
        writer.join()
        return dump(model)

    monkeypatch.setattr(rows, "dump", dump_while_people_sign_up)
    manifest = saving.back_up(tmp_path / "site.zip")
    assert (manifest.tables["accounts_user"]["rows"], User.objects.count()) == (1, 1 + len(manifest.tables))


def flipped(content, place):
    return content[:place] + bytes([content[place] ^ 0x20]) + content[place + 1 :]


def without_users(manifest, files):
    files["tables/accounts_user.jsonl"], manifest["tables"]["accounts_user"]["rows"] = b"", 0


BAD_BYTES = {
    "damaged": [lambda good: b"", lambda good: good[:-30], lambda good: flipped(good, len(good) // 2)],
    "not a Buraco backup": [lambda good: b"Dear diary", gzip.compress, lambda good: b"PK\5\6" + bytes(18)],
    "It is a database": [lambda good: b"SQLite format 3\0"],
}
BAD_CONTENTS = {
    "newer version": [
        lambda manifest, files: manifest.update(buraco_backup=2),
        lambda manifest, files: manifest["migrations"].append(["games", "9999_canasta"]),
    ],
    "damaged": [
        lambda manifest, files: manifest.update(keys=None),
        lambda manifest, files: manifest["tables"].pop("games_move"),
        lambda manifest, files: files.pop("tables/games_move.jsonl"),
        lambda manifest, files: files.update({"tables/games_move.jsonl": b""}),
        without_users,  # Found only once the rows are in, and then rolled back.
    ],
}


def test_a_bad_backup_is_refused_with_its_cause_and_nothing_changes(buraco, tmp_path):
    start_game(Member("Ana"), Member("Bruno"))
    before, path = everything(), tmp_path / "bad.zip"

    def check(cause):
        with pytest.raises(CommandError, match=f"nothing was changed.*{cause}"):
            buraco("restore", path, "--discard")
        assert (everything(), (tmp_path / "secret-key").exists()) == (before, False)

    check("No such file")
    for cause, changes in BAD_BYTES.items():
        for change in changes:
            path.write_bytes(change(GOOD.read_bytes()))
            check(cause)
    for cause, changes in BAD_CONTENTS.items():
        for change in changes:
            rezipped(path, change)
            check(cause)


def test_no_wrong_byte_is_read_as_good_data(tmp_path):
    def contents(path):
        with archive.reading(path) as backup:
            return backup.manifest, [list(backup.rows(table)) for table in backup.manifest.tables]

    good, path, refused = contents(GOOD), tmp_path / "bad.zip", 0
    places = range(0, GOOD.stat().st_size, 251)
    for place in places:
        path.write_bytes(flipped(GOOD.read_bytes(), place))
        try:
            assert contents(path) == good  # A zip has bytes that mean nothing, such as its dates.
        except archive.BackupError:
            refused += 1
    assert refused > len(places) / 2


def test_a_backup_replaces_only_a_backup(buraco, tmp_path):
    (notes := tmp_path / "notes.txt").write_text("Dear diary")
    with pytest.raises(CommandError, match="Choose another name"):
        buraco("backup", notes)
    with pytest.raises(CommandError, match="No such file or directory"):
        buraco("backup", f"{tmp_path}/missing/")
    for _night in range(2):
        buraco("backup", tmp_path / "nightly.zip")
    assert notes.read_text() == "Dear diary"
    assert {path.name for path in tmp_path.iterdir()} == {"notes.txt", "nightly.zip", "last-backup.json"}


def test_an_embedded_site_is_backed_up_before_it_migrates_and_that_backup_can_be_restored(buraco, tmp_path):
    Member("Ana")
    buraco("migrate", "sessions", "zero")
    assert not (tmp_path / "backups").exists()
    for day in range(1, 8):
        (saving.default_folder() / f"before-upgrade-2020-01-0{day}-000000.zip").touch()

    assert "Backed up to" in buraco("migrate")
    *earlier, backup = sorted((tmp_path / "backups").iterdir())
    assert [file.name[23:25] for file in earlier] == ["04", "05", "06", "07"]
    Member("Bruno")
    buraco("restore", backup, "--discard")
    assert [user.username for user in User.objects.all()] == ["Ana"]
    assert "django_session" in connection.introspection.table_names()


def test_a_newer_versions_database_is_left_alone_until_it_is_discarded(buraco):
    MigrationRecorder(connection).record_applied("games", "9999_canasta")
    with connection.cursor() as cursor:
        cursor.execute("CREATE TABLE games_canasta (id integer)")
    for command in (["migrate"], ["backup"], ["restore", GOOD]):
        with pytest.raises(CommandError, match="A newer version of Buraco"):
            buraco(*command)
    assert "No faults" in buraco("restore", GOOD, "--discard")
    assert "games_canasta" not in connection.introspection.table_names()
