"""The backup that the site makes by itself, once a day."""

import logging
from datetime import UTC, datetime, time, timedelta
from pathlib import Path

from django.conf import settings
from django.db import DatabaseError
from filelock import FileLock

from accounts.models import User
from buraco_site.backups import saving
from buraco_site.backups.archive import BackupError
from common import last_backup

logger = logging.getLogger(__name__)

KEPT = 14
"""Counted, and not dated, so that a computer that was off for a month still has its earlier backups."""
DUE_AT = time(4, tzinfo=UTC)
"""Night in both Europe and South America."""
_NAME = "nightly-%Y-%m-%d-%H%M%S.zip"


def back_up_if_due(now: datetime) -> None:
    """Make last night's backup unless it exists. This is called all day, so a missed night is made up for."""
    folder = settings.NIGHTLY_BACKUP_DIR
    if folder is None or not User.objects.exists():
        return
    with FileLock(settings.DATA_DIR / "nightly-backups.lock"):
        made = _read_list()
        if made and _last_due(now) <= made[-1] <= now and _file(folder, made[-1]).exists():
            return
        path = _file(folder, now)
        try:
            folder.mkdir(mode=0o700, exist_ok=True)  # Without its parents, which may be a drive that is unplugged.
            saving.back_up(path)
            _keep_latest(folder, [*made, now])
        except (BackupError, DatabaseError, OSError) as error:
            _report(f"{folder}: {saving.reason_for(error)}")
        else:
            last_backup.note_success(path, now)


def _last_due(now: datetime) -> datetime:
    today = datetime.combine(now.astimezone(UTC), DUE_AT)
    return today if today <= now else today - timedelta(days=1)


def _file(folder: Path, made_at: datetime) -> Path:
    return folder / made_at.astimezone(UTC).strftime(_NAME)


def _keep_latest(folder: Path, made: list[datetime]) -> None:
    """Remove the oldest backups. Only those on the site's own list go, since others may write to the folder too."""
    present = [made_at for made_at in made if _file(folder, made_at).exists()]
    _list_file().write_text("".join(f"{made_at.isoformat()}\n" for made_at in present[-KEPT:]))
    for made_at in present[:-KEPT]:
        _file(folder, made_at).unlink()


def _read_list() -> list[datetime]:
    """When each nightly backup was made, in the order of making."""
    try:
        return [datetime.fromisoformat(line) for line in _list_file().read_text().split()]
    except (FileNotFoundError, ValueError):
        return []


def _list_file() -> Path:
    return Path(settings.DATA_DIR, "nightly-backups.txt")


def _report(failure: str) -> None:
    if failure != last_backup.read().failure:  # Each try would repeat it.
        logger.error("The nightly backup failed, and will be tried again. %s", failure)
    last_backup.note_failure(failure)
