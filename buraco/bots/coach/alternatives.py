"""The plays with which a decision is compared."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from buraco.bots.coach.decisions import TurnDecision
from buraco.bots.coach.effects import Effect
from buraco.bots.search.encoding import Steps, to_moves, to_steps
from buraco.bots.search.knowledge import Knowledge
from buraco.bots.search.plans import Planner, by_penalty
from buraco.bots.search.simulation import Simulator
from buraco.rules import Action, Move, View, play, view

_MOST_PLANS = 10
_MOST_ENDINGS = 4
_PENALTY_FOR_OWN_MELDING = 2.0


class _Candidate(NamedTuple):
    moves: list[Move]
    penalty: float


@dataclass(frozen=True, eq=False)
class Option:
    """One way to make a decision, in each of the forms that the coach needs."""

    moves: tuple[Move, ...]
    steps: Steps
    effect: Effect
    penalty: float
    """How much less the play-out policy likes it than its own choice."""

    @classmethod
    def of(cls, moves: Sequence[Move], seen: View, penalty: float = 0) -> Self:
        return cls(tuple(moves), to_steps(moves, seen), Effect.of(moves, seen), penalty)


def alternatives(decision: TurnDecision, played: Option) -> list[Option]:
    """Plays whose outcomes differ from each other's and from that of the play made, smallest penalty first."""
    seen = decision.knowledge.view
    candidates = [*_planned(decision.knowledge, _MOST_PLANS), *_other_endings(decision)]
    by_outcome: dict[Hashable, Option] = {}
    for moves, penalty in sorted(candidates, key=by_penalty):
        option = Option.of(moves, seen, penalty)
        by_outcome.setdefault(option.effect.outcome, option)
    by_outcome.pop(played.effect.outcome, None)
    return list(by_outcome.values())


def _planned(knowledge: Knowledge, most: int) -> Iterator[_Candidate]:
    for plan in Planner(Simulator(knowledge, seed=0)).plans(most):
        yield _Candidate(to_moves(plan.steps, knowledge.view), plan.penalty)


def _other_endings(decision: TurnDecision) -> Iterator[_Candidate]:
    """The player's own melding, ended differently. It may be better than any that the search thinks of."""
    *melding, last = decision.moves
    if not melding or last.action is not Action.DISCARD:
        return
    deal = decision.knowledge.any_deal()
    for move in melding:
        deal = play(deal, move).deal
    # Melding shows no new card, so the rest of what the seat knows stands.
    later = replace(decision.knowledge, view=view(deal, deal.turn), idle_takes=deal.idle_takes)
    for moves, penalty in _planned(later, _MOST_ENDINGS):
        yield _Candidate([*melding, *moves], penalty + _PENALTY_FOR_OWN_MELDING)
