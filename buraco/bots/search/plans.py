"""The few ways to play a turn that are worth comparing."""

from collections.abc import Iterable, Iterator
from itertools import islice
from math import inf
from operator import attrgetter, itemgetter
from typing import NamedTuple

from buraco.bots.kernel.layout import CARD_CODES, LANE, NO_CARD, WILDS, DealState
from buraco.bots.kernel.playouts import apply_plan
from buraco.bots.kernel.policy.drawing import has_to_draw, take_gain
from buraco.bots.kernel.policy.going_out import can_go_out
from buraco.bots.kernel.policy.meld_scoring import ALL_HASTE, NO_MOVE, begin_considering, consider_meld
from buraco.bots.kernel.policy.turn import ALWAYS, IF_IT_PAYS, NEVER, lay_down, weigh_discards
from buraco.bots.search.encoding import Steps, as_rows, card_of, discard_step, steps_taken, target_of, to_steps
from buraco.bots.search.scruples import feeds_needlessly
from buraco.bots.search.simulation import Simulator
from buraco.rules import Action, Move, Phase, legal_moves, legal_openings, opening_due, side_of
from buraco.rules.melds import SHORTEST_MELD
from buraco.rules.modes import allows_closing, only_cards_score
from buraco.rules.views import cards_to_draw, pot_is_waiting


class Plan(NamedTuple):
    steps: Steps
    """As far as the seat can see: to the draw or take, or else to the discard or an empty hand."""
    penalty: float
    """How much less the play-out policy likes it than its own choice."""


by_penalty = attrgetter("penalty")

_HASTES = (-3, 3, 7)
_DISCARDS_AFTER_OTHER_MELDING = 2
_MOST_OPENINGS = 4

_PENALTY_FOR_OVERRULING = 1
"""For going out whatever it costs, or not at all, where the policy would weigh it."""
_PENALTY_FOR_A_SCOUTED_MELDING = 1.5
_PENALTY_FOR_FEEDING = 1.0
_PENALTY_PER_HASTE = 0.5
_PENALTY_FOR_A_FORCED_MELD = 1.5
_PENALTY_PER_LOST_GAIN = 0.5
_PENALTY_FOR_ONLY_ADDING = 2.0
_PENALTY_FOR_NOT_MELDING = 3.0
_PENALTY_FOR_A_SECOND_DISCARD = 2
_PENALTY_FOR_A_WILD_DISCARD = 10.0
_MOST_PENALTY_FOR_GOING_OUT = 2.0
_MOST_PENALTY = 12.0
_CREDIT_FOR_THE_POT = 10.0
_GAIN_PER_WILD_IN_AN_OPENING = -3.0
_LEAST_GAIN = -48.0
"""What a meld that the policy would never make counts as."""


class Planner:
    """Makes plans by asking the play-out policy what it would do, and what it would do with one change of mind."""

    def __init__(self, simulator: Simulator) -> None:
        self._knowledge = simulator.knowledge
        self._seen = simulator.knowledge.view
        self._seat = self._seen.turn
        self._rules = simulator.rules
        self._weights = simulator.weights
        # The policy reads nothing of other hands but their sizes, so any sample will do.
        self._start = simulator.sample
        self._state = DealState.blank()
        self._backup = DealState.blank()

    def plans(self, most: int, scouted: Iterable[Steps] = ()) -> list[Plan]:
        """The plans with the smallest penalties, smallest first. `scouted` are more meldings to make plans of."""
        plans = self._draws_and_takes() if self._seen.phase is Phase.DRAW else self._plays(most, scouted)
        return sorted(plans, key=by_penalty)[:most]

    def _draws_and_takes(self) -> Iterator[Plan]:
        """The draw, and each way to take the pile."""
        pile_gain = take_gain(self._state_after(()), self._rules, self._weights)
        draw = to_steps([Move(Action.DRAW)], self._seen)
        yield Plan(draw, min(max(pile_gain, -_MOST_PENALTY), _MOST_PENALTY))
        if has_to_draw(self._state, self._rules):
            return

        gains = {}
        for take in self._distinct_moves(Action.TAKE, Action.TAKE_MELD, Action.TAKE_ADD):
            melding = take[1:]
            gains[take] = self._meld_gain(melding) if melding else 0.0
        for take, gain in gains.items():
            yield Plan(take, min(max(gains.values()) - gain, _MOST_PENALTY))

    def _plays(self, most: int, scouted: Iterable[Steps]) -> Iterator[Plan]:
        """The favourite melding with many discards, and each other melding with two."""
        seat = self._seat
        outcomes: set[tuple[int, ...]] = set()
        meldings = [*self._meldings(), *(Plan(steps, _PENALTY_FOR_A_SCOUTED_MELDING) for steps in scouted)]
        for melding in sorted(meldings, key=by_penalty):
            state = self._state_after(melding.steps)
            melds = sorted(state.melds[side_of(seat)].tolist())
            outcome = (state.once[seat], state.twice[seat], *melds)
            if outcome in outcomes:
                continue
            is_favourite = not outcomes
            outcomes.add(outcome)

            penalty = melding.penalty
            if state.held[seat] <= 1 and pot_is_waiting(self._seen, side_of(seat)):
                penalty -= _CREDIT_FOR_THE_POT
            if not state.held[seat]:
                yield Plan(melding.steps, penalty)
            elif self._may_discard(state):
                room = most // 2 if is_favourite else _DISCARDS_AFTER_OTHER_MELDING
                for rank, (card, cost) in enumerate(self._discards(melding.steps, state)[:room]):
                    for_rank = 0 if is_favourite else _PENALTY_FOR_A_SECOND_DISCARD * rank
                    yield Plan((*melding.steps, discard_step(card)), penalty + cost + for_rank)

    def _may_discard(self, state: DealState) -> bool:
        if state.must_meld:
            return False
        would_go_out = state.held[self._seat] == 1 and allows_closing(self._seen.mode)
        return not would_go_out or can_go_out(state, self._rules)

    def _meldings(self) -> Iterator[Plan]:
        """The policy's own melding, and what it would meld with one change of mind. Some will be the same."""
        yield Plan(self.policy_melding(), 0)
        yield Plan(self.policy_melding(go_out=ALWAYS), _PENALTY_FOR_OVERRULING)
        yield Plan(self.policy_melding(go_out=NEVER), _PENALTY_FOR_OVERRULING)
        yield Plan(self.policy_melding(haste=-ALL_HASTE, go_out=NEVER), _PENALTY_FOR_ONLY_ADDING)
        yield Plan((), _PENALTY_FOR_NOT_MELDING)
        for haste in _HASTES:
            yield Plan(self.policy_melding(haste=haste), _PENALTY_PER_HASTE * abs(haste))
        if only_cards_score(self._seen.mode):
            return  # That policy does not score single melds.
        for first in self._distinct_moves(Action.MELD, Action.ADD):
            lost_gain = max(-self._meld_gain(first), 0)
            penalty = _PENALTY_FOR_A_FORCED_MELD + _PENALTY_PER_LOST_GAIN * lost_gain
            steps = self.policy_melding(first, go_out=ALWAYS)
            if self._state.held[self._seat] <= 1:
                yield Plan(steps, min(penalty, _MOST_PENALTY_FOR_GOING_OUT))
            elif penalty < _MOST_PENALTY or self._seen.must_meld:
                yield Plan(steps, penalty)

    def _discards(self, melding: Steps, state: DealState) -> list[tuple[int, float]]:
        """The discards after a melding, best first, each with what it costs beyond that one.

        A wild is offered only where there is nothing else. A card that feeds needlessly is never the first.
        """
        if cards_to_draw(self._seen) <= 0:
            # The deal ends with this discard, so only its points count.
            held = _codes_in(int(state.once[self._seat] & ~state.barred))
            return [(max(held, key=self._rules.value.__getitem__), 0)]
        mask = weigh_discards(state, self._rules, self._weights, inf)
        # Without sequences, suits do not matter.
        cards = {code if self._seen.mode.sequences else code % LANE: code for code in _codes_in(mask)}.values()
        costs = {card: float(state.costs[card]) for card in cards}
        if not mask & ~WILDS and not only_cards_score(self._seen.mode):
            closes = state.held[self._seat] == 1 and not pot_is_waiting(self._seen, side_of(self._seat))
            return [(min(costs, key=costs.__getitem__), 0 if closes else _PENALTY_FOR_A_WILD_DISCARD)]
        feeders = [card for card in costs if feeds_needlessly((*melding, discard_step(card)), self._seen)]
        least = min(cost for card, cost in costs.items() if card not in feeders)
        for card in feeders:
            costs[card] = max(costs[card], least) + _PENALTY_FOR_FEEDING
        return sorted(((card, cost - least) for card, cost in costs.items()), key=itemgetter(1))

    def _distinct_moves(self, *actions: Action) -> list[Steps]:
        """One legal move for each meld that can be made, however many wilds could make it, and a few openings."""
        deal = self._knowledge.any_deal()
        by_target = {}
        for move in (*legal_moves(deal), *islice(legal_openings(deal), _MOST_OPENINGS)):
            if move.action in actions:
                steps = to_steps([move], self._seen)
                by_target[frozenset(map(target_of, steps))] = steps
        return list(by_target.values())

    def _state_after(self, steps: Steps) -> DealState:
        """The planner's one working state, set to the start and then taken through the steps."""
        apply_plan(self._state, self._start, self._rules, as_rows([steps]), 0)
        return self._state

    def policy_melding(self, first: Steps = (), *, haste: float = 0, go_out: int = IF_IT_PAYS) -> Steps:
        """The steps in `first`, and whatever the policy melds after them. The working state is left at their end."""
        state = self._state_after(first)
        lay_down(state, self._backup, self._rules, self._weights, float(haste), go_out)
        return steps_taken(state)

    def _meld_gain(self, move: Steps) -> float:
        """What the policy thinks of one meld or addition. It scores no opening, so one is rated by its wilds."""
        if opening_due(self._seen, side_of(self._seat)):
            return _GAIN_PER_WILD_IN_AN_OPENING * sum(WILDS >> card_of(step) & 1 for step in move)
        place, _meld = target_of(move[0])
        padding = [NO_CARD] * (SHORTEST_MELD - len(move))
        first, second, third = *map(card_of, move), *padding
        state = self._state_after(())
        begin_considering(state, NO_MOVE)
        consider_meld(state, self._rules, self._weights, place, (first, second, third))
        return max(float(state.best_gain), _LEAST_GAIN)


def _codes_in(mask: int) -> list[int]:
    return [code for code in range(CARD_CODES) if mask >> code & 1]
