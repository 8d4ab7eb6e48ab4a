"""The few ways to play a turn that are worth comparing."""

from collections.abc import Iterator
from typing import NamedTuple

from buraco.bots.kernel.appeal import NOTHING, consider
from buraco.bots.kernel.discarding import WILD_WORTH
from buraco.bots.kernel.going_out import ALL_HASTE, can_end_turn
from buraco.bots.kernel.layout import JOKERS, NO_CARD, Table
from buraco.bots.kernel.masks import RANK_BITS
from buraco.bots.kernel.playouts import deal_unseen, follow
from buraco.bots.kernel.policy import ALWAYS, IF_WORTH_IT, NEVER, choose_discard, lay_down
from buraco.bots.kernel.taking import take_appeal
from buraco.bots.search.encoding import Steps, as_rows, discarding, steps_taken, to_steps
from buraco.bots.search.trials import Trials
from buraco.rules import Action, Move, Phase, side_of
from buraco.rules.melds import SHORTEST_MELD


class Plan(NamedTuple):
    steps: Steps
    """As far as the seat can see: to the draw or take, or else to the discard or an empty hand."""
    doubt: float
    """How much less the play-out policy likes it than its own choice."""
    kind: str = ""


_DOUBT_OF_HOLDING = 2.0
_DOUBT_OF_A_WILD_DISCARD = 10.0
_DOUBT_PER_WILD = 2.0
_MOST_DOUBT = 12.0


class Planner:
    def __init__(self, trials: Trials, legal: tuple[Move, ...]) -> None:
        self._seen, self._legal = trials.knowledge.view, legal
        self._rules, self._style = trials.rules, trials.style
        # The policy reads nothing of other hands but their sizes, so any sample will do.
        self._start, self._table, self._spare = Table.blank(), Table.blank(), Table.blank()
        follow(self._start, trials.known, self._rules, as_rows([()]), 0)
        deal_unseen(self._start, trials.unseen)

    def plans(self, most: int) -> list[Plan]:
        """The least doubtful first."""
        plans = self._beginnings() if self._seen.phase is Phase.DRAW else self._endings(most)
        ranked = sorted(plans, key=lambda plan: plan.doubt)[:most]
        return [plan._replace(doubt=plan.doubt - ranked[0].doubt) for plan in ranked]

    def _beginnings(self) -> Iterator[Plan]:
        self._follow(())
        appeal = min(max(take_appeal(self._table, self._rules, self._style), -_MOST_DOUBT), _MOST_DOUBT)
        yield Plan(to_steps([Move(Action.DRAW)], self._seen), appeal, "draw")
        takes = {to_steps([move], self._seen): move for move in self._legal if move.action is not Action.DRAW}
        gains = {steps: self._gain(steps[1:]) if steps[1:] else 0.0 for steps in takes}
        outcomes = set()
        for steps in sorted(takes, key=lambda steps: -gains[steps]):
            if (outcome := steps[-1] >> 16) not in outcomes:
                outcomes.add(outcome)
                yield Plan(steps, min(max(gains.values()) - gains[steps], _MOST_DOUBT), "take")

    def _endings(self, most: int) -> Iterator[Plan]:
        outcomes = set()
        for steps, doubt, kind in sorted(self._layings(), key=lambda plan: plan.doubt):
            table = self._follow(steps)
            seat, side = self._seen.turn, side_of(self._seen.turn)
            outcome = table.once[seat], table.twice[seat], *sorted(table.melds[side].tolist())
            if outcome in outcomes:
                continue
            outcomes.add(outcome)
            if not table.held[seat]:
                yield Plan(steps, doubt, kind + "-out")
            elif table.held[seat] > 1 or not self._seen.mode.closing_run or can_end_turn(table, self._rules):
                for number, (card, cost) in enumerate(self._discards(most // 2 if len(outcomes) == 1 else 2)):
                    yield Plan((*steps, discarding(card)), doubt + cost + 2 * number * (len(outcomes) > 1), kind + "-last" * int(table.held[seat] == 1) + "+" * min(number, 1))

    def _layings(self) -> Iterator[Plan]:
        favourite = self._laid((), 0, IF_WORTH_IT)
        yield Plan(favourite, 0, "fav")
        yield Plan(self._laid((), 0, ALWAYS), 1, "always")
        yield Plan(self._laid((), 0, NEVER), 1, "never")
        yield Plan(self._laid((), -ALL_HASTE, NEVER), _DOUBT_OF_HOLDING, "adds")
        yield Plan((), _DOUBT_OF_HOLDING + 1, "nothing")
        for haste in (-3, 3, 7):
            yield Plan(self._laid((), haste, IF_WORTH_IT), abs(haste) / 2, f"haste{haste}")
        for move in self._legal:
            if move.action is not Action.DISCARD:
                first = to_steps([move], self._seen)
                doubt = 1.5 + max(-self._gain(first), 0) / 2
                steps = self._laid(first, 0, ALWAYS)
                if self._table.held[self._seen.turn] <= 1:
                    yield Plan(steps, min(doubt, 2), "first")
                elif doubt < _MOST_DOUBT:
                    yield Plan(steps, doubt, "first")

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

    def _follow(self, steps: Steps) -> Table:
        follow(self._table, self._start, self._rules, as_rows([steps]), 0)
        return self._table

    def _laid(self, first: Steps, haste: float, way_out: int) -> Steps:
        lay_down(self._follow(first), self._spare, self._rules, self._style, haste, way_out)
        return steps_taken(self._table)

    def _gain(self, move: Steps) -> float:
        """What the policy thinks of one meld or addition."""
        table, cards = self._follow(()), [step >> 8 & 0xFF for step in move]
        table.best_gain = NOTHING
        first, second, third = *cards, *[NO_CARD] * (SHORTEST_MELD - len(cards))
        consider(table, self._rules, self._style, move[0] >> 16 & 0xFF, (first, second, third), 0)
        return max(float(table.best_gain), -4 * _MOST_DOUBT)
