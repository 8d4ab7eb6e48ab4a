"""When the site was last backed up, and whether the last try failed.

It is kept in the data folder. In the database, a restore would put back an older answer.
"""

import json
import logging
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from django.conf import settings

logger = logging.getLogger(__name__)

RECENT = timedelta(hours=36)
"""A night's backup can be some hours late, on a computer that was off."""


class LastBackup(NamedTuple):
    made_at: datetime | None = None
    file: str = ""
    failure: str = ""
    """Why the last try failed, for the host to read. It is empty if that try succeeded."""

    def is_recent(self, now: datetime) -> bool:
        return self.made_at is not None and now - self.made_at < RECENT


def read() -> LastBackup:
    try:
        made_at, file, failure = json.loads(_path().read_bytes())
        return LastBackup(made_at and datetime.fromisoformat(made_at), file, failure)
    except (OSError, ValueError, TypeError):
        return LastBackup()


def note_success(file: Path, now: datetime) -> None:
    _write(LastBackup(now, str(file.resolve())))


def note_failure(reason: str) -> None:
    _write(read()._replace(failure=reason))


def _write(last: LastBackup) -> None:
    """Replace the note. A full disk is only logged, since the backup itself may be safe on another."""
    draft = _path().with_suffix(".new")
    try:
        draft.write_text(json.dumps(last, default=str))
        draft.replace(_path())
    except OSError as error:
        logger.warning("The result of the last backup could not be noted: %s", error)


def _path() -> Path:
    return Path(settings.DATA_DIR, "last-backup.json")
