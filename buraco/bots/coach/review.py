"""The verdict on a whole turn."""

from dataclasses import replace

from buraco.bots.coach.decisions import decisions_of_turn
from buraco.bots.coach.verdicts import Verdict
from buraco.rules import Record


def review_turn(record: Record, first_move: int) -> Verdict:
    """Judge the turn that begins at this index of the record's moves. The same turn always gets the same verdict.

    Raises `ValueError` if no turn begins there. Of a turn that was abandoned, the finished decisions are judged.
    """
    # Importing the kernel takes a second and over 100 MB, which a process that only shows verdicts should not pay.
    from buraco.bots.coach.judging import judge, winning_chance  # noqa: PLC0415

    decisions = list(decisions_of_turn(record, first_move))
    costliest = max(map(judge, decisions), key=lambda verdict: (verdict.is_mistake, verdict.cost))
    return replace(costliest, chance=winning_chance(decisions[-1]))
