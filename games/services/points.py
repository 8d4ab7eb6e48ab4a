"""Points for coins won. The caps keep spare accounts from farming them."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.db.models import Sum

from accounts.models import User
from games.models import Award, Seat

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
    return given


def total_of(user: User) -> int:
    return int(user.awards.aggregate(total=Sum("points", default=0))["total"])
