"""A vacation stops a player's day clocks."""

from datetime import datetime, timedelta

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts import vacations
from accounts.inbox.services import recheck_held_notices
from accounts.locks import lock_player
from accounts.models import User
from common import sockets
from common.errors import RefusedError
from games.choices import LIVE
from games.clocks.services import deadlines
from games.models import Game, Seat


@transaction.atomic
def begin(user: User, days: int, now: datetime) -> None:
    user = lock_player(user)
    if user.away_until(now):
        raise RefusedError(_("You are already on vacation."))
    if not 1 <= days <= (left := vacations.days_left(user, now)):
        message = ngettext(
            "You have %(days)s day of vacation left this year.",
            "You have %(days)s days of vacation left this year.",
            left,
        )
        raise RefusedError(message % {"days": left})
    user.vacations.create(starts_at=now, ends_at=now + timedelta(days=days))
    _move_return(user, now, now + timedelta(days=days), now)


@transaction.atomic
def end(user: User, now: datetime) -> None:
    """Come back early. The days not begun can be taken later."""
    user = lock_player(user)
    if until := user.away_until(now):
        user.vacations.filter(ends_at=until, starts_at__lte=now).update(ends_at=now)
        _move_return(user, until, now, now)
        recheck_held_notices(user.id, now)


def _move_return(user: User, old: datetime, new: datetime, now: datetime) -> None:
    user.vacation_until = new
    user.save(update_fields=["vacation_until"])
    seats = user.seats.filter(left_at=None, game__finished_at=None).exclude(game__clock__in=("", LIVE))
    numbers = dict(seats.values_list("game", "number"))
    # All are locked, not only those that wait for this player, in case a turn is passing to them just now.
    for game in Game.objects.select_for_update().filter(id__in=numbers).order_by("id"):
        if game.turn == numbers[game.id]:
            deadlines.shift(game, user, new - old, now)
            game.save(update_fields=["deadline", "remind_at", "wake_at"])
    affected = set(Seat.objects.filter(game__in=numbers).values_list("user", flat=True))
    sockets.send(sockets.topic_changed("clocks", affected) + sockets.topic_changed("games", affected))
