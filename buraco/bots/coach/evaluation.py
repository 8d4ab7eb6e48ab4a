"""What the result of a play-out is worth to the coach."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from buraco.bots.kernel.playouts import NO_HORIZON
from buraco.bots.kernel.structs import Array
from buraco.bots.search.budget import TURNS_A_PLAYOUT
from buraco.bots.search.encoding import Steps
from buraco.bots.search.evaluation import leads, point_scale
from buraco.bots.search.knowledge import Knowledge
from buraco.bots.search.simulation import Simulator
from buraco.bots.search.weights import has_networks

_VALUE_OF_A_POINT = 0.0003
_HORIZON = 12
"""After this many turns the rest of a play-out is forecast, which varies far less than playing it."""
_OUTLOOK_SEED = 0
_OUTLOOK_SAMPLES = 50


class Results(NamedTuple):
    """Each is indexed by plan and sample."""

    chances: Array
    """Of winning the deal. As in the search, a narrow win or loss counts as partly either."""
    leads: Array
    """In points."""
    values: Array
    """The chance, with the allowance for points."""


class Outlook(NamedTuple):
    how_decided: float
    """0 in an even deal, and 1 in one that is won or lost."""
    turns_left: float
    """About how many, or what a play-out counts as if that is more."""


@lru_cache(1)
def outlook(knowledge: Knowledge) -> Outlook:
    """A rough view of the deal, from a few play-outs."""
    simulator = Simulator(knowledge, _OUTLOOK_SEED)
    rough_leads = leads(simulator.scores([()], _OUTLOOK_SAMPLES), simulator.side)
    return Outlook(float(np.sign(rough_leads).mean()) ** 2, TURNS_A_PLAYOUT * simulator.spent / _OUTLOOK_SAMPLES)


class CoachSimulator(Simulator):
    """Values a result as the search does, and adds its points as far as the deal is already decided.

    In a deal that is all but won or lost no blunder moves the chance, and only the points show it.
    """

    def __init__(self, knowledge: Knowledge, seed: int) -> None:
        super().__init__(knowledge, seed)
        how_decided = outlook(knowledge).how_decided
        self._value_of_a_point = _VALUE_OF_A_POINT * point_scale(knowledge.view.mode) * how_decided

    def results(self, plans: Sequence[Steps], samples: int) -> Results:
        """Play the plans out on new samples, the same for each."""
        horizon = _HORIZON if has_networks(self.knowledge.view.mode) else NO_HORIZON
        scores, spreads = self._play_out(plans, samples, horizon)
        values = self._value(scores, np.where(spreads > 0, spreads, self._final_spreads(plans)))
        points = leads(scores, self.side)
        return Results(values.clip(0, 1), points, values + self._value_of_a_point * points)
