"""What a moderator can do to a game. The moderation app decides whether they may."""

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
from games.sockets import clocks_changed
from games.store import StoredGame


@transaction.atomic
def annul(game_id: UUID, now: datetime) -> None:
    """Make it as if the game had never been played, whether it is running or finished."""
    stored = StoredGame.lock(game_id)
    if stored.game.is_annulled:
        raise RefusedError(_("This game has already been annulled."))
    finishing.finish(stored, Game.Outcome.ANNULLED, None, now)


@transaction.atomic
def replace_by_computer(game_id: UUID, number: int, now: datetime) -> None:
    """Give a person's seat to the computer. It counts as leaving, but the game goes on if any person is left."""
    stored = _lock_running(game_id)
    seat = stored.seats[number]
    if not seat.is_person:
        raise RefusedError(_("No person is playing in that seat."))
    seat.was_removed = True
    finishing.leave(stored, seat, now, must_go_on=len(stored.people()) > 1)


@transaction.atomic
def take_out(game_id: UUID, user: User, now: datetime) -> None:
    """Remove the player as if they had resigned. It changes nothing if they are no longer in the game."""
    stored = StoredGame.lock(game_id)
    seat = stored.seat_of(user.id)
    if seat and seat.is_person and not stored.game.is_over:
        seat.was_removed = True
        finishing.leave(stored, seat, now)


@transaction.atomic
def extend_clock(game_id: UUID, by: timedelta, now: datetime, turn_number: int | None = None) -> None:
    """Add to the running turn. With a `turn_number`, refuse if that turn has passed."""
    stored = _lock_running(game_id)
    game = stored.game
    seat = stored.mover
    if game.deadline is None or seat is None or seat.user is None:
        raise RefusedError(_("No clock is running in this game just now."))
    if turn_number not in (None, game.turn_number):
        message = _("That turn has been played, so no time was added. It is now the turn of %(name)s.")
        raise RefusedError(message % {"name": seat.user.display_name})
    deadlines.shift(game, seat.user, by, now)
    sockets.send(clocks_changed(seat.user_id for seat in stored.seats))


def _lock_running(game_id: UUID) -> StoredGame:
    stored = StoredGame.lock(game_id)
    if stored.game.is_over:
        raise RefusedError(_("This game is over."))
    return stored
