"""A vacation stops a player's day clocks."""

from datetime import datetime, timedelta

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts import vacations
from accounts.inbox.services import recheck_held_notices
from accounts.locks import lock_player
from accounts.models import User
from common import locks, sockets
from common.errors import RefusedError
from games.choices import DAY_CLOCKS
from games.clocks.services import deadlines
from games.kinds import VACATION_KINDS
from games.models import Game, Seat
from games.sockets import clocks_changed


@transaction.atomic
def begin(user: User, days: int, now: datetime) -> None:
    user = lock_player(user)
    if user.away_until(now):
        raise RefusedError(_("You are already on vacation."))
    left = vacations.days_left(user, now)
    if not 1 <= days <= left:
        message = ngettext(
            "You have %(days)s day of vacation left this year.",
            "You have %(days)s days of vacation left this year.",
            left,
        )
        raise RefusedError(message % {"days": left})
    ends_at = now + timedelta(days=days)
    user.vacations.create(starts_at=now, ends_at=ends_at)
    _move_return(user, old=now, new=ends_at, now=now)


@transaction.atomic
def end(user: User, now: datetime) -> None:
    """Come back early. The days not begun can be taken later."""
    user = lock_player(user)
    if until := user.away_until(now):
        user.vacations.filter(ends_at=until, starts_at__lte=now).update(ends_at=now)
        _move_return(user, old=until, new=now, now=now)
        recheck_held_notices(user.id, now)


def _move_return(user: User, old: datetime, new: datetime, now: datetime) -> None:
    """Change when the user is back, and move each deadline that waits for them to match."""
    user.vacation_until = new
    user.save(update_fields=["vacation_until"])
    seats = user.seats.in_play().filter(game__kind__in=VACATION_KINDS, game__clock__in=DAY_CLOCKS)
    seat_by_game = dict(seats.values_list("game", "number"))
    # All are locked, not only those that wait for this player, in case a turn is passing to them just now.
    for game in locks.lock(Game.objects.filter(id__in=seat_by_game).order_by("id")):
        if game.turn == seat_by_game[game.id]:
            deadlines.move_start(game, user, old, new, now)
    players = Seat.objects.filter(game__in=seat_by_game).values_list("user", flat=True)
    sockets.send(clocks_changed(players))
