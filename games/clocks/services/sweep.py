"""Finding the games that are due for a computer's turn, a reminder or a timeout. `Game.wake_at` says when."""

import logging
from datetime import datetime, timedelta
from uuid import UUID

from games import queues
from games.clocks.services import outages, timeouts
from games.computer.services import turns
from games.models import Game
from games.store import StoredGame

logger = logging.getLogger(__name__)

RETRY_AFTER = timedelta(minutes=1)
_MOST_PER_SWEEP = 500


def sweep(now: datetime) -> None:
    """Have a worker wake each game that is due."""
    outages.note_running(now)
    due = Game.objects.filter(wake_at__lte=now).order_by("wake_at")
    for game_id in due.values_list("id", flat=True)[:_MOST_PER_SWEEP]:
        queues.wake_worker(game_id)


def wake(game_id: UUID, now: datetime) -> None:
    """Do what the game is due for, if anything. It is safe to call twice."""
    due = Game.objects.filter(id=game_id, wake_at__lte=now)
    game = due.first()
    if game is None:
        return
    try:
        if game.deadline:
            outages.note_running(now)
        _act(StoredGame.read(game_id), now)
    except Exception:
        logger.exception("Game %s could not go on, and will be tried again in %s", game_id, RETRY_AFTER)
        due.update(wake_at=now + RETRY_AFTER)


def _act(seen: StoredGame, now: datetime) -> None:
    seat = seen.mover
    if seat is None:
        return
    if seat.is_computer:
        turns.play_turn(seen, seat, now)
    elif not timeouts.is_out_of_time(seen.game, now):
        timeouts.remind(seen.game.id, now)
    elif seen.game.is_timed:
        timeouts.miss_turn(seen, seat, now)
    else:
        timeouts.call_off_if_idle(seen.game.id, now)
