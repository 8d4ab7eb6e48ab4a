"""What the result of a play-out is worth to the coach."""

from collections.abc import Sequence

import numpy as np

from buraco.bots.kernel.structs import Array
from buraco.bots.search.encoding import Steps
from buraco.bots.search.evaluation import leads, point_scale
from buraco.bots.search.knowledge import Knowledge
from buraco.bots.search.simulation import Simulator

_VALUE_OF_A_POINT = 0.0003
_CHANCE_SEED = 0
_ROUGH_CHANCE_SAMPLES = 100


def winning_chance(knowledge: Knowledge, plan: Steps, samples: int) -> float:
    """The share of play-outs that the side wins after the plan, a draw counting half."""
    simulator = Simulator(knowledge, _CHANCE_SEED)
    results = leads(simulator.scores([plan], samples), simulator.side)
    wins = np.count_nonzero(results > 0)
    draws = np.count_nonzero(results == 0)
    return float(wins + draws / 2) / samples


class CoachSimulator(Simulator):
    """Values a result as the search does, and adds its points as far as the deal is already decided.

    In a deal that is all but won or lost no blunder moves the chance, and only the points show it.
    """

    def __init__(self, knowledge: Knowledge, seed: int) -> None:
        super().__init__(knowledge, seed)
        chance = winning_chance(knowledge, (), _ROUGH_CHANCE_SAMPLES)
        how_decided = (2 * chance - 1) ** 2  # 0 in an even deal, and 1 in one that is won or lost.
        self._value_of_a_point = _VALUE_OF_A_POINT * point_scale(knowledge.view.mode) * how_decided

    def _evaluate(self, plans: Sequence[Steps], scores: Array) -> Array:
        return super()._evaluate(plans, scores) + self._value_of_a_point * leads(scores, self.side)
