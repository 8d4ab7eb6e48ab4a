"""What a moderator can do to a game. Whether they may is decided above."""

from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from common import sockets
from common.errors import RefusedError
from games.clocks.services import deadlines
from games.models import Game
from games.play.services import finishing
from games.store import StoredGame


@transaction.atomic
def annul(game_id: UUID, now: datetime) -> None:
    """Running or finished, it is as if it had never been played."""
    stored = StoredGame.lock(game_id)
    if stored.game.is_annulled:
        raise RefusedError(_("This game has already been annulled."))
    finishing.finish(stored, Game.Outcome.ANNULLED, None, now)


@transaction.atomic
def replace_by_computer(game_id: UUID, number: int, now: datetime) -> None:
    """It counts as leaving, but the game goes on for as long as any person is left in it."""
    stored = _lock_running(game_id)
    seat = stored.seats[number]
    if not seat.is_person:
        raise RefusedError(_("No person is playing in that seat."))
    seat.was_removed = True
    finishing.leave(stored, seat, now, game_goes_on=len(stored.people()) > 1)


@transaction.atomic
def take_out(game_id: UUID, user: User, now: datetime) -> None:
    """As if the player had resigned. It changes nothing if they are no longer in the game."""
    stored = StoredGame.lock(game_id)
    if (seat := stored.seat_of(user.id)) and seat.is_person and not stored.game.is_over:
        seat.was_removed = True
        finishing.leave(stored, seat, now)


@transaction.atomic
def extend_clock(game_id: UUID, by: timedelta, now: datetime) -> None:
    stored = _lock_running(game_id)
    game, seat = stored.game, stored.mover
    if game.deadline is None or seat is None or seat.user is None:
        raise RefusedError(_("No clock is running in this game just now."))
    deadlines.shift(game, seat.user, by, now)
    game.save(update_fields=["deadline", "remind_at", "wake_at"])
    players = [seat.user_id for seat in stored.seats]
    sockets.send(sockets.topic_changed("clocks", players) + sockets.topic_changed("games", players))


def _lock_running(game_id: UUID) -> StoredGame:
    stored = StoredGame.lock(game_id)
    if stored.game.is_over:
        raise RefusedError(_("This game is over."))
    return stored
