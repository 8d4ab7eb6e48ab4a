"""Whatever a game is due for. `Game.wake_at` is the only memory of it."""

import logging
from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction

from accounts.inbox.services import notify
from games import notices, queues
from games.clocks.services import deadlines, outages, timeouts
from games.computer.services import turns
from games.models import Game
from games.store import StoredGame

logger = logging.getLogger(__name__)

RETRY_AFTER = timedelta(minutes=1)
_MOST_PER_SWEEP = 500


def sweep(now: datetime) -> None:
    """Wake every game that is due."""
    outages.note_running(now)
    due = Game.objects.filter(wake_at__lte=now).order_by("wake_at")
    for game_id in due.values_list("id", flat=True)[:_MOST_PER_SWEEP]:
        queues.wake_worker(game_id)


def wake(game_id: UUID, now: datetime) -> None:
    """Do what the game is due for, if anything. It is safe to call twice."""
    due = Game.objects.filter(id=game_id, wake_at__lte=now)
    if not (game := due.first()):
        return
    try:
        if game.deadline:
            outages.note_running(now)
        _act(StoredGame.read(game_id), now)
    except Exception:
        logger.exception("Game %s could not go on, and will be tried again in %s", game_id, RETRY_AFTER)
        due.update(wake_at=now + RETRY_AFTER)


def _act(seen: StoredGame, now: datetime) -> None:
    if (seat := seen.mover) is None:
        return
    if seat.is_computer:
        turns.play_turn(seen, seat, now)
    elif timeouts.is_out_of_time(seen.game, now):
        timeouts.miss_turn(seen, seat, now)
    else:
        _remind(seen.game.id, now)


@transaction.atomic
def _remind(game_id: UUID, now: datetime) -> None:
    stored = StoredGame.lock(game_id)
    game, seat = stored.game, stored.mover
    if seat and seat.user_id and game.remind_at and game.remind_at <= now:
        notify([seat.user_id], notices.REMINDER, game.id, now, stamp=game.turn_number)
        deadlines.reminded(game)
        game.save(update_fields=["remind_at", "wake_at"])
