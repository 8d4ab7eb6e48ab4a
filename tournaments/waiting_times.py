"""How long each side of a league's game has kept the table waiting."""

from datetime import datetime, timedelta

from buraco.rules.sides import SIDES, side_of
from games.models import Game, Move
from tournaments.models import Tournament


def waiting_times(tournament: Tournament, game: Game, now: datetime) -> list[timedelta]:
    """By side, with the turn in progress and without the outages in the log.

    It is worked out from the moves, so that a substitute takes over the time of the seat.
    """
    outages = [
        (line.created_at - timedelta(seconds=line.details["seconds"][0]), line.created_at)
        for line in tournament.log.filter(kind="outage", created_at__gt=game.created_at)
    ]
    moves = list(Move.objects.filter(deal__game=game).order_by("deal__number", "number").values_list("seat", "made_at"))
    if game.turn is not None:
        moves.append((game.turn, now))
    times = [timedelta() for _side in SIDES]
    start = game.created_at
    for seat, end in moves:
        excused = (max(timedelta(), min(end, until) - max(start, since)) for since, until in outages)
        # It would be negative across a setting back of the system clock.
        times[side_of(seat)] += max(end - start - sum(excused, timedelta()), timedelta())
        start = end
    return times
