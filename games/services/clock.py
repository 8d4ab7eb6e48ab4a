"""Whatever a game is due for. `Game.wake_at` is the only memory of it."""

import logging
from datetime import datetime, timedelta
from uuid import UUID

from games.models import Game
from games.services import computer, wakeups
from games.store import StoredGame

logger = logging.getLogger(__name__)

RETRY_AFTER = timedelta(minutes=1)
_MOST_PER_SWEEP = 500


def sweep(now: datetime) -> None:
    """Wake every game that is due, in case its own wake-up was lost."""
    due = Game.objects.filter(wake_at__lte=now).order_by("wake_at")
    for game_id in due.values_list("id", flat=True)[:_MOST_PER_SWEEP]:
        wakeups.wake_worker(game_id)


def wake(game_id: UUID, now: datetime) -> None:
    """Do what the game is due for, if anything. It is safe to call twice."""
    due = Game.objects.filter(id=game_id, wake_at__lte=now)
    if not due.exists():
        return
    try:
        seen = StoredGame.read(game_id)
        if seen.game.turn is not None and (seat := seen.seats[seen.game.turn]).is_computer:
            computer.play_turn(seen, seat, now)
    except Exception:
        logger.exception("Game %s could not go on, and will be tried again in %s", game_id, RETRY_AFTER)
        due.update(wake_at=now + RETRY_AFTER)
