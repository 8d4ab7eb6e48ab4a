"""The verdict on a whole turn."""

from dataclasses import replace
from itertools import pairwise

from buraco.bots.coach.decisions import TurnDecision, decisions_of_turn
from buraco.bots.coach.verdicts import Verdict
from buraco.rules import Record, parse_move

_DIGITS = 4


def review_turn(record: Record, first_move: int, since: int = 0) -> Verdict:
    """Judge the turn that begins at this index of the record's moves. The same turn always gets the same verdict.

    Decisions that begin before the move `since` are passed over, as someone else's. Of a turn that was abandoned, the
    finished decisions are judged. Raises `ValueError` if no turn begins there, or if it has no decision left.
    """
    decisions = [decision for decision in decisions_of_turn(record, first_move) if decision.at >= since]
    if not decisions:
        raise ValueError(f"The turn that begins at move {first_move} has no decision from move {since} on.")
    verdicts = _judged(decisions)
    lost = sum(_start(verdict) - verdict.chance for verdict in verdicts)
    luck = sum(
        _start(after) - before.chance
        for (decision, before), (_next, after) in pairwise(zip(decisions, verdicts, strict=True))
        if decision.shows_new_cards
    )
    return replace(
        max(verdicts, key=_interest),
        chance=verdicts[-1].chance,
        chance_before=verdicts[0].chance_before,
        chance_lost=round(lost, _DIGITS),
        luck=round(luck, _DIGITS),
    )


def review_decisions(record: Record, first_move: int) -> list[Verdict]:
    """A verdict on each of the turn's decisions: the draw or take, the play after it, and any play with the pot."""
    return _judged(list(decisions_of_turn(record, first_move)))


def _judged(decisions: list[TurnDecision]) -> list[Verdict]:
    # Importing the kernel takes a second and over 100 MB, which a process that only shows verdicts should not pay.
    from buraco.bots.coach.judging import judge  # noqa: PLC0415

    return [judge(decision) for decision in decisions]


def _start(verdict: Verdict) -> float:
    return verdict.chance if verdict.chance_before is None else verdict.chance_before


def _interest(verdict: Verdict) -> tuple[float, bool, bool, float]:
    """The costliest mistake stands for its turn. Without one, a real choice does, the play rather than the draw."""
    is_draw = any(parse_move(move).action.begins_turn for move in verdict.played)
    is_choice = len(verdict.plays) > 1
    return verdict.cost if verdict.is_mistake else 0, is_choice, is_choice and not is_draw, verdict.cost
