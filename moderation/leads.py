"""Patterns that a person should look at. Nothing here acts, since a family can show every one of them innocently."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import Count, F, Q, QuerySet, Sum

from accounts.models import User
from games.models import Game, Seat

WINDOW = timedelta(days=30)
# This many games lost to one player, who has won this share of the coins that passed between the two.
ONE_WAY_GAMES = 5
ONE_WAY_SHARE = 0.9
# Resignations within this many turns, and this many of them to one player.
QUICK_TURNS = 6
QUICK_RESIGNATIONS = 3
# This many games left, which are this share of all that the player has played.
LEAVINGS = 5
LEAVING_SHARE = 1 / 3
_MOST_LEADS = 50


class Lead(NamedTuple):
    player: User
    other: User | None
    games: int
    figure: int = 0


class _Row(NamedTuple):
    """A lead, with ids in place of users."""

    player_id: int
    other_id: int | None
    games: int
    figure: int = 0


def one_way_flows(now: datetime) -> list[Lead]:
    """Pairs in which coins nearly always go from `player` to `other`. The figure is the coins."""
    losses = _recent_staked_seats(now).filter(coins__lt=0, game__seats__coins__gt=0)
    totals = losses.values_list("user", "game__seats__user").annotate(games=Count("id"), lost=-Sum("coins"))
    rows = [_Row(*total) for total in totals]
    coins_lost = Counter[tuple[int | None, int | None]]({(row.player_id, row.other_id): row.figure for row in rows})

    def is_one_way(row: _Row) -> bool:
        won_back = coins_lost[row.other_id, row.player_id]
        return row.games >= ONE_WAY_GAMES and row.figure >= ONE_WAY_SHARE * (row.figure + won_back)

    return _leads(filter(is_one_way, rows))


def quick_resignations(now: datetime) -> list[Lead]:
    """Pairs in which `player` has often resigned to `other` in the first few turns."""
    quick = _recent_staked_seats(now).filter(
        left_at__isnull=False, left_in_turn__lte=QUICK_TURNS, has_timed_out=False, was_removed=False
    )
    pairs = quick.filter(game__seats__coins__gt=0).values_list("user", "game__seats__user").annotate(games=Count("id"))
    return _leads(_Row(*pair) for pair in pairs.filter(games__gte=QUICK_RESIGNATIONS))


def habitual_leavers(now: datetime) -> list[Lead]:
    """Players who often leave. `games` is how many they left, and the figure is how many they played."""
    left = Count("id", filter=Q(left_at__isnull=False, was_removed=False))
    rows = _recent_staked_seats(now).values_list("user").annotate(left=left, played=Count("id"))
    habitual = rows.filter(left__gte=LEAVINGS).filter(left__gte=F("played") * LEAVING_SHARE)
    return _leads(_Row(user_id, None, games, played) for user_id, games, played in habitual)


def _recent_staked_seats(now: datetime) -> QuerySet[Seat]:
    recent = Seat.objects.filter(game__finished_at__gt=now - WINDOW, game__bet__gt=0, user__is_active=True)
    return recent.exclude(game__outcome=Game.Outcome.ANNULLED).order_by()


def _leads(rows: Iterable[_Row]) -> list[Lead]:
    """The rows with the most games, with their users fetched."""
    top = sorted(rows, key=lambda row: row.games, reverse=True)[:_MOST_LEADS]
    user_ids = [row.player_id for row in top] + [row.other_id for row in top if row.other_id]
    users = User.objects.in_bulk(user_ids)
    return [Lead(users[row.player_id], users.get(row.other_id), row.games, row.figure) for row in top]
