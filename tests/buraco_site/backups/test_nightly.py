"""The backup that the site makes by itself, and what the dashboard is told of it."""

from datetime import UTC, datetime, timedelta

import pytest
from django.core.management import CommandError
from django.utils import timezone

from accounts.models import User
from buraco_site.backups import archive, nightly
from common import last_backup
from tests.buraco_site.test_settings import POSTGRESQL, read_settings

NOON = datetime(2030, 3, 1, 12, tzinfo=UTC)
DAY = timedelta(days=1)


@pytest.fixture
def folder(buraco, settings, tmp_path):
    settings.NIGHTLY_BACKUP_DIR = tmp_path / "Cópias do clube"
    User.objects.create_user("Ana")
    return settings.NIGHTLY_BACKUP_DIR


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def test_one_is_made_each_night_or_as_soon_after_it_as_the_computer_is_on(folder):
    for hours in (0, 1, 15.9, 16, 17, 24 * 5 + 7, 24 * 5 + 8):
        nightly.back_up_if_due(NOON + timedelta(hours=hours))
    assert names(folder) == [
        "nightly-2030-03-01-120000.zip",
        "nightly-2030-03-02-040000.zip",
        "nightly-2030-03-06-190000.zip",
    ]
    last = last_backup.read()
    assert last == (datetime(2030, 3, 6, 19, tzinfo=UTC), str(folder / names(folder)[-1]), "")
    assert (last.is_recent(last.made_at + DAY), last.is_recent(last.made_at + 2 * DAY)) == (True, False)
    with archive.reading(folder / names(folder)[-1]) as backup:
        assert b"Ana" in b"".join(backup.rows("accounts_user"))


def test_the_latest_are_kept_however_old_and_no_other_file_is_removed(folder, monkeypatch):
    monkeypatch.setattr(nightly, "KEPT", 2)
    nightly.back_up_if_due(NOON)
    [first] = folder.iterdir()
    others = ["nightly-2020-01-01-040000.zip", f"{first.stem} (copy).zip", "buraco-2020-01-01-040000.zip"]
    for name in others:
        (folder / name).write_bytes(first.read_bytes())
    for days in (1, 60):
        nightly.back_up_if_due(NOON + days * DAY)
    assert names(folder) == sorted([*others, "nightly-2030-03-02-120000.zip", "nightly-2030-04-30-120000.zip"])


def test_a_clock_that_was_once_far_ahead_stops_no_backup(folder):
    for now in (NOON + 900 * DAY, NOON, NOON + timedelta(hours=1)):
        nightly.back_up_if_due(now)
    assert names(folder) == ["nightly-2030-03-01-120000.zip", "nightly-2032-08-17-120000.zip"]


def test_an_unplugged_drive_is_reported_once_and_used_when_it_is_back(folder, settings, tmp_path, caplog):
    nightly.back_up_if_due(NOON)
    settings.NIGHTLY_BACKUP_DIR = on_drive = tmp_path / "drive" / "buraco"
    for minutes in (10, 20):
        nightly.back_up_if_due(NOON + timedelta(minutes=minutes))
    last = last_backup.read()
    assert (last.made_at, last.failure) == (NOON, f"{on_drive}: No such file or directory")
    assert caplog.text.count("The nightly backup failed") == 1

    on_drive.parent.mkdir()
    nightly.back_up_if_due(NOON + timedelta(minutes=30))
    assert (last_backup.read().failure, names(on_drive)) == ("", ["nightly-2030-03-01-123000.zip"])


@pytest.mark.parametrize("content", ["", "\0\0\0", "[1, 2, 3]", "7"])
def test_notes_spoilt_by_a_power_cut_stop_no_backup(folder, tmp_path, content):
    for name in ("last-backup.json", "nightly-backups.txt"):
        (tmp_path / name).write_text(content)
    assert last_backup.read() == (None, "", "")
    nightly.back_up_if_due(NOON)
    assert last_backup.read().made_at == NOON


def test_a_site_with_no_players_is_not_backed_up(buraco, settings, tmp_path):
    settings.NIGHTLY_BACKUP_DIR = tmp_path / "backups"
    nightly.back_up_if_due(NOON)
    assert (names(tmp_path), last_backup.read().is_recent(NOON)) == ([], False)


def test_a_backup_by_command_counts_and_a_mistyped_place_is_no_failure(buraco, tmp_path):
    buraco("backup", tmp_path / "site.zip")
    with pytest.raises(CommandError):
        buraco("backup", tmp_path / "nowhere" / "site.zip")
    last = last_backup.read()
    assert (last.is_recent(timezone.now()), last.file, last.failure) == (True, str(tmp_path / "site.zip"), "")


def test_a_site_of_several_processes_backs_up_only_when_told_where(tmp_path):
    embedded = read_settings({})
    assert embedded["NIGHTLY_BACKUP_DIR"] == embedded["DATA_DIR"] / "backups"
    services = POSTGRESQL | {"REDIS_URL": "redis://localhost"}
    assert read_settings(services)["NIGHTLY_BACKUP_DIR"] is None
    assert read_settings(services | {"BURACO_BACKUP_DIR": f' "{tmp_path}/" '})["NIGHTLY_BACKUP_DIR"] == tmp_path
