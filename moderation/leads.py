"""Patterns that a person should look at. Nothing here acts, since a family can show every one of them innocently."""

from collections import Counter
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import Count, F, Q, QuerySet, Sum

from accounts.models import User
from games.models import Game, Seat

WINDOW = timedelta(days=30)
ONE_WAY_GAMES, ONE_WAY_SHARE = 5, 0.9
QUICK_TURNS, QUICK_RESIGNATIONS = 6, 3
LEAVINGS, LEAVING_SHARE = 5, 1 / 3
_MOST = 50


class Lead(NamedTuple):
    player: User
    other: User | None
    games: int
    figure: int = 0


def one_way_flows(now: datetime) -> list[Lead]:
    """From `player` to `other`, with the coins as the figure."""
    losses = _seats(now).filter(coins__lt=0, game__seats__coins__gt=0).values("user", winner=F("game__seats__user"))
    rows = list(losses.annotate(games=Count("id"), lost=-Sum("coins")))
    lost = Counter({(row["user"], row["winner"]): row["lost"] for row in rows})
    return _leads(
        [
            (row["user"], row["winner"], row["games"], row["lost"])
            for row in rows
            if row["games"] >= ONE_WAY_GAMES
            and row["lost"] >= ONE_WAY_SHARE * (row["lost"] + lost[row["winner"], row["user"]])
        ]
    )


def quick_resignations(now: datetime) -> list[Lead]:
    """By `player`, to `other`."""
    quick = _seats(now).filter(
        left_at__isnull=False, left_in_turn__lte=QUICK_TURNS, has_timed_out=False, was_removed=False
    )
    pairs = quick.filter(game__seats__coins__gt=0).values_list("user", "game__seats__user").annotate(games=Count("id"))
    return _leads([(player, other, games, 0) for player, other, games in pairs.filter(games__gte=QUICK_RESIGNATIONS)])


def habitual_leavers(now: datetime) -> list[Lead]:
    """The games left, with all their games as the figure."""
    left = Count("id", filter=Q(left_at__isnull=False, was_removed=False))
    rows = _seats(now).values_list("user").annotate(left=left, played=Count("id"))
    habitual = rows.filter(left__gte=LEAVINGS).filter(left__gte=F("played") * LEAVING_SHARE)
    return _leads([(user_id, None, games, played) for user_id, games, played in habitual])


def _seats(now: datetime) -> QuerySet[Seat]:
    recent = Seat.objects.filter(game__finished_at__gt=now - WINDOW, game__bet__gt=0, user__is_active=True)
    return recent.exclude(game__outcome=Game.Outcome.ANNULLED).order_by()


def _leads(rows: list[tuple[int, int | None, int, int]]) -> list[Lead]:
    rows = sorted(rows, key=lambda row: -row[2])[:_MOST]
    users = User.objects.in_bulk([user_id for row in rows for user_id in row[:2] if user_id])
    return [Lead(users[one], users.get(other), games, figure) for one, other, games, figure in rows]
