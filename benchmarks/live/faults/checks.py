"""Compares what the players observed with what the database holds."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from http import HTTPStatus
from itertools import pairwise
from typing import NamedTuple
from uuid import UUID

from games.choices import CLOCKS
from games.clocks.services.outages import LONGEST_WEB_SILENCE
from games.models import Game, Move, Seat

from ..measuring import CheckResult
from .observations import Observations, SentMove, Span

_SLOWEST_MOVE_SECONDS = 2
_SLOWEST_CATCH_UP_SECONDS = 10


def on_moves(observations: Observations) -> Iterator[CheckResult]:
    wrong = [key for key, sent in observations.sent.items() if not accounts_for(sent, _stored_moves(*key))]
    every = [one for sent in observations.sent.values() for one in sent]
    acknowledged = sum(1 for one in every if one.is_acknowledged)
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
    matched = {0}  # Each number of stored moves that the moves sent so far could account for.
    for one in sent:
        if_played = {count + 1 for count in matched if stored[count : count + 1] == [str(one.move)]}
        matched = if_played if one.is_acknowledged else matched | if_played
    return len(stored) in matched


def _stored_moves(game_id: str, seat: int) -> list[str]:
    moves = Move.objects.filter(deal__game=UUID(game_id), seat=seat, is_automatic=False)
    played = moves.order_by("deal__number", "number").values_list("notation", flat=True)
    draft = Seat.objects.get(game=UUID(game_id), number=seat).draft
    return [*played, *draft]


def on_clocks(observations: Observations) -> CheckResult:
    """Check that no clock ran out early. The site gives back any outage of more than a few seconds."""
    allowance = LONGEST_WEB_SILENCE.total_seconds()
    turns = list(_missed_turns(observations))
    unfair = [turn for turn, clock in turns if observations.uptime(turn, ignoring=allowance) < clock - allowance]
    interrupted = sum(1 for turn, _clock in turns if observations.uptime(turn) < turn.seconds)
    worst = max((clock - observations.uptime(turn) for turn, clock in turns), default=0)
    return CheckResult(
        bool(turns) and not unfair,
        f"{len(turns)} clocks ran out, {interrupted} of them across an outage, and {len(unfair)} unfairly. "
        f"The most that a player lost to outages of any length was {max(worst, 0):.1f} s.",
    )


class _ClockEvent(NamedTuple):
    seat: int | None
    at: datetime
    is_timeout: bool


def _missed_turns(observations: Observations) -> Iterator[tuple[Span, float]]:
    """Each turn whose clock ran out, with the seconds that its player was owed."""
    for game in Game.objects.all():
        clock = observations.short_clocks.get(str(game.id), CLOCKS[game.clock].turn).total_seconds()
        turn_began = game.created_at
        for previous, step in pairwise(_steps_of(game)):
            is_new_turn = step.seat != previous.seat
            if is_new_turn:
                turn_began = previous.at
            if step.is_timeout and (is_new_turn or not previous.is_timeout):
                yield Span(turn_began.timestamp(), step.at.timestamp()), clock


def _steps_of(game: Game) -> Iterator[_ClockEvent]:
    """The game's start, its moves, and the leaving of anyone who timed out for good."""
    yield _ClockEvent(None, game.created_at, is_timeout=False)
    for move in Move.objects.filter(deal__game=game).order_by("deal__number", "number"):
        yield _ClockEvent(move.seat, move.made_at, is_timeout=move.is_automatic)
    for seat in game.seats.filter(has_timed_out=True):
        if seat.left_at:
            yield _ClockEvent(seat.number, seat.left_at, is_timeout=True)


def on_redis(observations: Observations, *, is_timed: bool) -> Iterator[CheckResult]:
    def began_in_fault(span: Span) -> bool:
        return any(fault.holds(span.start) for fault in observations.redis_faults)

    moves = [one.took for sent in observations.sent.values() for one in sent if began_in_fault(one.took)]
    slowest = max((span.seconds for span in moves), default=0)
    yield CheckResult(
        bool(moves) and (slowest <= _SLOWEST_MOVE_SECONDS or not is_timed),
        f"{len(moves)} moves with Redis out, the slowest in {slowest:.2f} s.",
    )
    waits = [observations.uptime(span) for span in observations.handovers if began_in_fault(span)]
    yield CheckResult(
        not is_timed or (bool(waits) and max(waits) <= _SLOWEST_CATCH_UP_SECONDS),
        f"{len(waits)} discards with Redis out, which the opponent's page showed within {max(waits, default=0):.1f} s.",
    )
