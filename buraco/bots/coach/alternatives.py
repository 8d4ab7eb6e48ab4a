"""The plays with which a decision is compared."""

from collections.abc import Hashable, Iterator
from dataclasses import replace

from buraco.bots.coach.decisions import TurnDecision
from buraco.bots.coach.effects import Effect
from buraco.bots.search.encoding import to_moves, to_steps
from buraco.bots.search.knowledge import Knowledge
from buraco.bots.search.plans import Plan, Planner
from buraco.bots.search.simulation import Simulator
from buraco.rules import Action, Move, play, view

_MOST_PLANS = 10
_MOST_ENDINGS = 4
_DOUBT_OF_OWN_MELDING = 2.0


def alternatives(decision: TurnDecision) -> list[Plan]:
    """The least doubtful first, and no two that come to the same thing. The play that was made may be among them."""
    seen, distinct = decision.knowledge.view, dict[Hashable, Plan]()
    candidates = [*_planned(decision.knowledge, _MOST_PLANS), *_other_endings(decision)]
    for moves, doubt in sorted(candidates, key=lambda candidate: candidate[1]):
        distinct.setdefault(Effect.of(moves, seen).outcome, Plan(to_steps(moves, seen), doubt))
    return list(distinct.values())


def _planned(knowledge: Knowledge, most: int) -> Iterator[tuple[list[Move], float]]:
    for plan in Planner(Simulator(knowledge, seed=0)).plans(most):
        yield to_moves(plan.steps, knowledge.view), plan.doubt


def _other_endings(decision: TurnDecision) -> Iterator[tuple[list[Move], float]]:
    """The player's own melding, ended differently. It may be better than any that the search thinks of."""
    *melding, last = decision.moves
    if not melding or last.action is not Action.DISCARD:
        return
    deal = decision.knowledge.any_deal()
    for move in melding:
        deal = play(deal, move).deal
    # Melding shows no new card, so the rest of what the seat knows stands.
    later = replace(decision.knowledge, view=view(deal, deal.turn), idle_takes=deal.idle_takes)
    for moves, doubt in _planned(later, _MOST_ENDINGS):
        yield [*melding, *moves], doubt + _DOUBT_OF_OWN_MELDING
