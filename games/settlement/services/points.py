"""Points for coins won. The caps keep spare accounts from farming them."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.db.models import F, Sum

from accounts.models import User
from games.models import Award, Game, Seat, Tally
from games.models.points import ALL_TIME

COINS_PER_POINT = 100
MOST_PER_GAME = 500
MOST_PER_OPPONENT = 1000
OPPONENT_WINDOW = timedelta(days=30)


def award(winner: Seat, losers: Sequence[Seat], coins: int, now: datetime) -> int:
    """Returns the points given. The caller has locked the winner's wallet, so two games cannot both pass a cap."""
    each, odd = divmod(min(coins // COINS_PER_POINT, MOST_PER_GAME - winner.points), len(losers))
    given = 0
    for index, loser in enumerate(losers):
        pair = {"winner_id": winner.user_id, "loser_id": loser.user_id}
        recent = Award.objects.filter(awarded_at__gt=now - OPPONENT_WINDOW, **pair)
        room = MOST_PER_OPPONENT - recent.aggregate(total=Sum("points", default=0))["total"]
        if (points := min(each + (index < odd), room)) > 0:
            Award.objects.create(game_id=winner.game_id, points=points, awarded_at=now, **pair)
            given += points
    if given and winner.user_id:
        _tally(winner.user_id, given, now)
    return given


def take_back(game: Game) -> None:
    """The caller has locked its players' wallets."""
    for each in game.awards.all():
        _tally(each.winner_id, -each.points, each.awarded_at)
    game.awards.all().delete()


def total_of(user: User) -> int:
    return user.tallies.filter(period=ALL_TIME).values_list("points", flat=True).first() or 0


def _tally(user_id: int, points: int, moment: datetime) -> None:
    periods = Tally.periods_at(moment)
    Tally.objects.bulk_create((Tally(user_id=user_id, period=period) for period in periods), ignore_conflicts=True)
    Tally.objects.filter(user=user_id, period__in=periods).update(points=F("points") + points)
