"""Holds the observations against the database."""

from collections.abc import Iterator, Sequence
from http import HTTPStatus
from itertools import pairwise
from uuid import UUID

from games.choices import CLOCKS
from games.clocks.services.outages import LONGEST_WEB_SILENCE
from games.models import Game, Move, Seat

from ..measuring import CheckResult
from .observations import Observations, SentMove, Span

_SLOWEST_MOVE = 2
_SLOWEST_CATCH_UP = 10


def on_moves(observations: Observations) -> Iterator[CheckResult]:
    wrong = [key for key, sent in observations.sent.items() if not accounts_for(sent, _stored_moves(*key))]
    every = [one for sent in observations.sent.values() for one in sent]
    acknowledged = sum(one.is_acknowledged for one in every)
    yield CheckResult(
        bool(acknowledged) and not wrong,
        f"{acknowledged} acknowledged moves, and {len(every) - acknowledged} whose answer was lost. "
        f"Seats with a move lost or played twice: {wrong or 'none'}.",
    )
    yield CheckResult(
        not observations.repeats[HTTPStatus.OK],
        f"{observations.repeats.total()} moves sent again on purpose, "
        f"{observations.repeats[HTTPStatus.OK]} played again.",
    )


def accounts_for(sent: Sequence[SentMove], stored: Sequence[str]) -> bool:
    """Whether the stored moves are exactly the acknowledged ones, in order, with any of the others among them."""
    matched = {0}
    for one in sent:
        if_played = {count + 1 for count in matched if stored[count : count + 1] == [str(one.move)]}
        matched = if_played if one.is_acknowledged else matched | if_played
    return len(stored) in matched


def _stored_moves(game_id: str, seat: int) -> list[str]:
    moves = Move.objects.filter(deal__game=UUID(game_id), seat=seat, is_automatic=False).order_by(
        "deal__number", "number"
    )
    return [*moves.values_list("notation", flat=True), *Seat.objects.get(game=UUID(game_id), number=seat).draft]


def on_clocks(observations: Observations) -> CheckResult:
    """The site promises to give back any outage of more than a few seconds, and to be no more than that out."""
    allowance = LONGEST_WEB_SILENCE.total_seconds()
    turns = list(_missed_turns(observations))
    unfair = [turn for turn, clock in turns if observations.time_up(turn, ignoring=allowance) < clock - allowance]
    interrupted = sum(observations.time_up(turn) < turn.seconds for turn, _clock in turns)
    worst = max((clock - observations.time_up(turn) for turn, clock in turns), default=0)
    return CheckResult(
        bool(turns) and not unfair,
        f"{len(turns)} clocks ran out, {interrupted} of them across an outage, and {len(unfair)} unfairly. "
        f"The most that a player lost to outages of any length was {max(worst, 0):.1f} s.",
    )


def _missed_turns(observations: Observations) -> Iterator[tuple[Span, float]]:
    """Each with the seconds that its player was owed."""
    for game in Game.objects.all():
        clock = observations.short_clocks.get(str(game.id), CLOCKS[game.clock]).total_seconds()
        moves = Move.objects.filter(deal__game=game).order_by("deal__number", "number")
        steps = [(-1, game.created_at, False), *moves.values_list("seat", "made_at", "is_automatic")]
        steps += [(seat.number, seat.left_at, True) for seat in game.seats.filter(has_timed_out=True) if seat.left_at]
        began = game.created_at
        for (earlier_seat, earlier_at, was_automatic), (seat, made_at, is_automatic) in pairwise(steps):
            if seat != earlier_seat:
                began, was_automatic = earlier_at, False  # noqa: PLW2901
            if is_automatic and not was_automatic:
                yield Span(began.timestamp(), made_at.timestamp()), clock


def on_redis(observations: Observations, *, is_timed: bool) -> Iterator[CheckResult]:
    def began_in_fault(span: Span) -> bool:
        return any(fault.holds(span.start) for fault in observations.redis_faults)

    moves = [one.took for sent in observations.sent.values() for one in sent if began_in_fault(one.took)]
    slowest = max((span.seconds for span in moves), default=0)
    yield CheckResult(
        bool(moves) and (slowest <= _SLOWEST_MOVE or not is_timed),
        f"{len(moves)} moves with Redis out, the slowest in {slowest:.2f} s.",
    )
    waits = [observations.time_up(span) for span in observations.handovers if began_in_fault(span)]
    yield CheckResult(
        not is_timed or (bool(waits) and max(waits) <= _SLOWEST_CATCH_UP),
        f"{len(waits)} discards with Redis out, which the opponent's page showed within {max(waits, default=0):.1f} s.",
    )
