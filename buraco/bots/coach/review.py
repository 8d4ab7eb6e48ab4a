"""The verdict on a whole turn."""

from buraco.bots.coach.decisions import decisions_of_turn
from buraco.bots.coach.verdicts import Verdict
from buraco.rules import Record


def review_turn(record: Record, first_move: int) -> Verdict:
    """Judge the turn that begins at this index of the record's moves. The same turn always gets the same verdict.

    Raises `ValueError` if no turn begins there. Of a turn that was abandoned, the finished decisions are judged.
    """
    # Importing the kernel takes a second and over 100 MB, which a process that only shows verdicts should not pay.
    from buraco.bots.coach.judging import chance_after, judge  # noqa: PLC0415

    decisions = list(decisions_of_turn(record, first_move))
    judgements = [judge(decision) for decision in decisions]
    costliest = max(judgements, key=lambda judgement: (judgement.loss.is_mistake, judgement.loss.mean))
    return Verdict(
        chance=chance_after(decisions[-1]),
        cost=costliest.loss.mean,
        error=costliest.loss.error,
        is_mistake=costliest.loss.is_mistake,
        at=costliest.decision.at,
        played=tuple(map(str, costliest.decision.moves)),
        better=tuple(map(str, costliest.better)),
        reason=costliest.reason.value,
    )
