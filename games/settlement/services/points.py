"""Leaderboard points for coins won. The caps keep spare accounts from farming them."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Protocol, cast

from django.db.models import F, Sum

from accounts.models import User
from accounts.wallet import ledger
from games.models import Award, Game, Seat, Tally
from games.models.points import ALL_TIME

COINS_PER_POINT = 100
MOST_PER_GAME = 500
MOST_PER_OPPONENT = 1000
OPPONENT_WINDOW = timedelta(days=30)


class Loser(Protocol):
    """Whoever paid: a seat, or a player in a match, who may have no game."""

    @property
    def user_id(self) -> int | None: ...


def award(winner: Seat, losers: Sequence[Loser], coins: int, now: datetime) -> int:
    """Give the winner points for coins won from these losers, up to the caps. Returns how many were given."""
    winner_id = cast("int", winner.user_id)
    _check_locked(winner_id)
    earned = min(coins // COINS_PER_POINT, MOST_PER_GAME - winner.points)
    given = 0
    for loser, share in zip(losers, split_evenly(earned, len(losers)), strict=True):
        pair = {"winner_id": winner_id, "loser_id": loser.user_id}
        recent = Award.objects.filter(awarded_at__gt=now - OPPONENT_WINDOW, **pair)
        room = MOST_PER_OPPONENT - recent.aggregate(total=Sum("points", default=0))["total"]
        points = min(share, room)
        if points > 0:
            Award.objects.create(game_id=winner.game_id, points=points, awarded_at=now, **pair)
            given += points
    if given:
        _add_to_tallies(winner_id, given, now)
    return given


def take_back(game: Game) -> None:
    for each in game.awards.all():
        _check_locked(each.winner_id)
        _add_to_tallies(each.winner_id, -each.points, each.awarded_at)
    game.awards.all().delete()


def total_of(user: User) -> int:
    return user.tallies.filter(period=ALL_TIME).values_list("points", flat=True).first() or 0


def split_evenly(total: int, parts: int) -> list[int]:
    """Whole shares that add up to the total. What is left over goes to the first ones."""
    share, left_over = divmod(total, parts)
    return [share + 1] * left_over + [share] * (parts - left_over)


def _check_locked(user_id: int) -> None:
    """The lock on a player's purse covers their points too, so that two games cannot both pass a cap."""
    ledger.check_locked(ledger.purse(user_id))


def _add_to_tallies(user_id: int, points: int, moment: datetime) -> None:
    periods = Tally.periods_at(moment)
    Tally.objects.bulk_create((Tally(user_id=user_id, period=period) for period in periods), ignore_conflicts=True)
    Tally.objects.filter(user=user_id, period__in=periods).update(points=F("points") + points)
