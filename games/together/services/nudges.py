"""Reminding a slow player that it is their turn."""

from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.inbox.services import notify
from accounts.models import User
from common.errors import RefusedError
from games.clocks.nights import Night
from games.models import Game
from games.play.company import Company
from games.store import StoredGame
from games.together import notices, selectors


@transaction.atomic
def nudge(game_id: UUID, user: User, turn_number: int, now: datetime) -> None:
    """Nudge the player of the turn that the user's page showed. A second nudge in that turn changes nothing."""
    stored = StoredGame.lock(game_id)
    game = stored.game
    seat = stored.seat_of(user.id)
    if turn_number != game.turn_number:
        raise RefusedError(_("That turn has been played since, so nobody was nudged."))
    if seat is None or not Company(stored, seat, now).can_nudge:
        raise RefusedError(_("Nobody can be nudged just now."))
    _nudge, is_new = game.nudges.get_or_create(turn_number=turn_number, defaults={"sender": seat, "sent_at": now})
    if is_new:
        mover = selectors.listeners(seat).filter(seats=stored.mover)
        notify(mover.values_list("id", flat=True), notices.NUDGE, game.id, _not_at_night(game, now), stamp=turn_number)


def _not_at_night(game: Game, now: datetime) -> datetime:
    """A player whose clock stands still for the night is left to sleep."""
    if not game.night:
        return now
    beginning, end = next(Night(**game.night).coming(now))
    return end if beginning <= now else now
