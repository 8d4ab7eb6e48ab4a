"""The end of a game. Every way of ending reaches `finish`."""

from datetime import datetime
from uuid import UUID

from django.db import transaction

from accounts.models import User
from games.models import Game
from games.services.errors import NotSeatedError
from games.services.progress import publish
from games.store import StoredGame


@transaction.atomic
def resign(game_id: UUID, user: User, now: datetime) -> None:
    """Give the game to the other side. Resigning a finished game changes nothing."""
    stored = StoredGame.lock(game_id)
    seat = stored.seat_of(user.id)
    if seat is None:
        raise NotSeatedError
    if not stored.game.is_over:
        seat.left_at, seat.draft = now, []
        seat.save(update_fields=["left_at", "draft"])
        finish(stored, Game.Outcome.LEFT, 1 - seat.side, now)


def finish(stored: StoredGame, outcome: Game.Outcome, winner: int | None, now: datetime) -> None:
    """The caller holds the lock on a running game. A `winner` of None is a draw."""
    game = stored.game
    if not stored.deal.row.ending:
        stored.deal.abandon()
    game.outcome, game.winner, game.finished_at, game.start_key = outcome, winner, now, ""
    publish(stored, now)
