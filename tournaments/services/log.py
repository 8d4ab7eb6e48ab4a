"""Writing in a tournament's log."""

from datetime import datetime
from typing import Any

from accounts.models import User
from common.locks import check_locked
from tournaments.models import LogLine, Tournament


def write(tournament: Tournament, kind: str, actor: User | None, now: datetime, **columns: Any) -> LogLine:
    """Add a line. The `columns` are any of its `entry`, `fixture`, `details` and `reason`."""
    check_locked(tournament)
    return tournament.log.create(kind=kind, actor=actor, created_at=now, **columns)
