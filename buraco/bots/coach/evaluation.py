"""What the result of a play-out is worth to the coach."""

from collections.abc import Sequence

import numpy as np

from buraco.bots.kernel.structs import Array
from buraco.bots.search import evaluation
from buraco.bots.search.encoding import Steps
from buraco.bots.search.knowledge import Knowledge
from buraco.bots.search.simulation import Simulator
from buraco.rules import side_of

_WORTH_OF_A_POINT = 0.0003
_WITHOUT_RUNS = 8
"""Where there are no bonuses, a point is worth that much more."""
_CHANCE_SEED, _GLANCE_SAMPLES = 0, 100


def winning_chance(knowledge: Knowledge, plan: Steps, samples: int) -> float:
    """The share of play-outs that the side wins after the plan, a draw counting half."""
    leads = _leads(Simulator(knowledge, _CHANCE_SEED).scores([plan], samples), knowledge)
    return float(np.sign(leads).sum() + samples) / (2 * samples)


class CoachSimulator(Simulator):
    """Values a result as the search does, and adds its points as far as the deal is already decided.

    In a deal that is all but won or lost no blunder moves the chance, and only the points show it.
    """

    def __init__(self, knowledge: Knowledge, seed: int) -> None:
        super().__init__(knowledge, seed)
        chance = winning_chance(knowledge, (), _GLANCE_SAMPLES)
        scale = 1 if knowledge.view.mode.run_bonuses else _WITHOUT_RUNS
        self._worth_of_a_point = _WORTH_OF_A_POINT * scale * (2 * chance - 1) ** 2

    def values(self, plans: Sequence[Steps], samples: int) -> Array:
        seen, scores = self.knowledge.view, self.scores(plans, samples)
        blur = np.array([[evaluation.EXACT if self._closes(plan) else evaluation.ROUGH] for plan in plans])
        chances = evaluation.value(scores, blur, self.knowledge.match, side_of(seen.turn), seen.mode)
        return chances + self._worth_of_a_point * _leads(scores, self.knowledge)


def _leads(scores: Array, knowledge: Knowledge) -> Array:
    side = side_of(knowledge.view.turn)
    return scores[..., side] - scores[..., 1 - side]
