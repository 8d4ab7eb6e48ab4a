"""How long people take over a turn. Each game adds up its own turns, in a row that every turn saves anyway."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import F, Q, Window
from django.db.models.functions import RowNumber

from games.choices import CLOCKS, LIVE_CLOCKS
from games.clocks.nights import LONGEST_NIGHT
from games.models import Game, Seat

_GAMES_COUNTED = 10
_FEWEST_TURNS = 5


class Player(NamedTuple):
    """Someone in one sort of game. Their pace in live games says nothing of their pace over days."""

    user_id: int
    is_live: bool


Paces = dict[Player, timedelta]


def count_turn(game: Game, seat: Seat, now: datetime) -> None:
    """Add the turn that has just ended to its player's total. The caller saves the game."""
    if not (game.clock and game.turn_started_at and seat.is_person):
        return
    clock = CLOCKS[game.clock]
    # Anything beyond this was a vacation or an outage, and not the player's habit.
    longest = clock.turn + LONGEST_NIGHT if clock.stops_at_night else clock.turn
    taken = min(max(now - game.turn_started_at, timedelta()), longest)  # The system clock may have been set back.
    turns, seconds = game.turn_times.get(str(seat.number), (0, 0))
    game.turn_times[str(seat.number)] = [turns + 1, seconds + round(taken.total_seconds())]


def paces_of(user_ids: Iterable[int]) -> Paces:
    """Each user's mean turn in their latest games, in one query. Those who have played too little are left out."""
    seats = (
        Seat.objects.filter(user__in=list(user_ids))
        .exclude(game__turn_times={})
        .annotate(is_live=Q(game__clock__in=LIVE_CLOCKS))
        .annotate(age=Window(RowNumber(), partition_by=["user", "is_live"], order_by=F("game__moved_at").desc()))
        .filter(age__lte=_GAMES_COUNTED)
        .order_by()
    )
    turns: dict[Player, int] = defaultdict(int)
    seconds: dict[Player, int] = defaultdict(int)
    for user_id, is_live, number, times in seats.values_list("user", "is_live", "number", "game__turn_times"):
        player = Player(user_id, is_live)
        turns_in_game, seconds_in_game = times.get(str(number), (0, 0))
        turns[player] += turns_in_game
        seconds[player] += seconds_in_game
    return {
        player: timedelta(seconds=seconds[player] / count) for player, count in turns.items() if count >= _FEWEST_TURNS
    }
