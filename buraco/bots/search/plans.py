"""The few ways to play a turn that are worth comparing."""

from collections.abc import Iterator
from typing import NamedTuple

from buraco.bots.kernel.layout import JOKERS, NO_CARD, DealState
from buraco.bots.kernel.masks import RANK_BITS
from buraco.bots.kernel.playouts import deal_unseen, follow
from buraco.bots.kernel.policy.discarding import WILD_WORTH
from buraco.bots.kernel.policy.drawing import take_appeal
from buraco.bots.kernel.policy.going_out import ALL_HASTE, can_end_turn
from buraco.bots.kernel.policy.meld_scoring import NOTHING, consider
from buraco.bots.kernel.policy.turn import ALWAYS, IF_WORTH_IT, NEVER, choose_discard, lay_down
from buraco.bots.search.encoding import Steps, as_rows, discarding, steps_taken, to_steps
from buraco.bots.search.simulation import Simulator
from buraco.rules import Action, Move, Phase, legal_moves, side_of
from buraco.rules.melds import SHORTEST_MELD


class Plan(NamedTuple):
    steps: Steps
    """As far as the seat can see: to the draw or take, or else to the discard or an empty hand."""
    doubt: float
    """How much less the play-out policy likes it than its own choice."""


_HASTES = (-3, 3, 7)
_DOUBT_OF_A_DETOUR = 1.5
_DOUBT_OF_HOLDING = 2.0
_DOUBT_OF_A_WILD_DISCARD = 10.0
_MOST_DOUBT = 12.0
_TRUST_IN_THE_POT = 10.0


class Planner:
    def __init__(self, simulator: Simulator) -> None:
        self._knowledge, self._seen = simulator.knowledge, simulator.knowledge.view
        self._rules, self._style = simulator.rules, simulator.style
        # The policy reads nothing of other hands but their sizes, so any sample will do.
        self._start, self._table, self._spare = DealState.blank(), DealState.blank(), DealState.blank()
        follow(self._start, simulator.known, self._rules, as_rows([()]), 0)
        deal_unseen(self._start, simulator.unseen)

    def plans(self, most: int) -> list[Plan]:
        """The least doubtful first."""
        plans = self._beginnings() if self._seen.phase is Phase.DRAW else self._endings(most)
        return sorted(plans, key=lambda plan: plan.doubt)[:most]

    def _beginnings(self) -> Iterator[Plan]:
        self._follow(())
        appeal = min(max(take_appeal(self._table, self._rules, self._style), -_MOST_DOUBT), _MOST_DOUBT)
        yield Plan(to_steps([Move(Action.DRAW)], self._seen), appeal)
        takes = self._distinct(Action.TAKE, Action.TAKE_MELD, Action.TAKE_ADD)
        gains = {steps: self._gain(steps[1:]) if steps[1:] else 0.0 for steps in takes}
        for steps, gain in gains.items():
            yield Plan(steps, min(max(gains.values()) - gain, _MOST_DOUBT))

    def _distinct(self, *actions: Action) -> list[Steps]:
        """One legal move for each meld that can be made, however many wilds could make it."""
        moves = (move for move in legal_moves(self._knowledge.any_deal()) if move.action in actions)
        return list({steps[-1] >> 16: steps for steps in (to_steps([move], self._seen) for move in moves)}.values())

    def _endings(self, most: int) -> Iterator[Plan]:
        """The favourite laying with many discards, and each other laying with two."""
        seat, outcomes = self._seen.turn, set[tuple[int, ...]]()
        for steps, doubt in sorted(self._layings(), key=lambda plan: plan.doubt):
            table, is_favourite = self._follow(steps), not outcomes
            outcome = table.once[seat], table.twice[seat], *sorted(table.melds[side_of(seat)].tolist())
            if outcome in outcomes:
                continue
            outcomes.add(outcome)
            trust = _TRUST_IN_THE_POT if table.held[seat] <= 1 and self._knowledge.pot_is_waiting else 0
            if not table.held[seat]:
                yield Plan(steps, doubt - trust)
            elif table.held[seat] > 1 or not self._seen.mode.closing_run or can_end_turn(table, self._rules):
                for rank, (card, cost) in enumerate(self._discards(most // 2 if is_favourite else 2)):
                    yield Plan((*steps, discarding(card)), doubt - trust + cost + (0 if is_favourite else 2 * rank))

    def _layings(self) -> Iterator[Plan]:
        """The policy's own, and what it would lay with one change of mind."""
        yield Plan(self._laid((), 0, IF_WORTH_IT), 0)
        yield Plan(self._laid((), 0, ALWAYS), 1)
        yield Plan(self._laid((), 0, NEVER), 1)
        yield Plan(self._laid((), -ALL_HASTE, NEVER), _DOUBT_OF_HOLDING)
        yield Plan((), _DOUBT_OF_HOLDING + 1)
        for haste in _HASTES:
            yield Plan(self._laid((), haste, IF_WORTH_IT), abs(haste) / 2)
        for first in self._distinct(Action.MELD, Action.ADD) if self._seen.mode.closing_run else ():
            doubt = _DOUBT_OF_A_DETOUR + max(-self._gain(first), 0) / 2
            steps = self._laid(first, 0, ALWAYS)
            if self._table.held[self._seen.turn] <= 1:
                yield Plan(steps, min(doubt, _DOUBT_OF_HOLDING))
            elif doubt < _MOST_DOUBT:
                yield Plan(steps, doubt)

    def _discards(self, most: int) -> Iterator[tuple[int, float]]:
        """Each card with what it costs beyond the best. A wild is offered only where it is the best."""
        table, seat = self._table, self._seen.turn
        cards, least = int(table.once[seat] & ~table.barred), None
        for _card in range(most):
            if not cards:
                return
            card, cost = choose_discard(table, self._rules, self._style, cards)
            if cost > WILD_WORTH / 2:
                if least is None:
                    yield card, _DOUBT_OF_A_WILD_DISCARD
                return
            least = cost if least is None else least
            yield card, cost - least
            cards &= ~(1 << card if self._seen.mode.sequences else JOKERS << (card & RANK_BITS))

    def _follow(self, steps: Steps) -> DealState:
        follow(self._table, self._start, self._rules, as_rows([steps]), 0)
        return self._table

    def _laid(self, first: Steps, haste: float, way_out: int) -> Steps:
        lay_down(self._follow(first), self._spare, self._rules, self._style, (float(haste), way_out))
        return steps_taken(self._table)

    def _gain(self, move: Steps) -> float:
        """What the policy thinks of one meld or addition."""
        table, cards = self._follow(()), [step >> 8 & 0xFF for step in move]
        table.best_gain = NOTHING
        first, second, third = *cards, *[NO_CARD] * (SHORTEST_MELD - len(cards))
        consider(table, self._rules, self._style, move[0] >> 16 & 0xFF, (first, second, third))
        return max(float(table.best_gain), -4 * _MOST_DOUBT)
