"""Plays a decision's options out side by side. All meet the same samples, so that much of the luck cancels."""

from collections.abc import Sequence

import numpy as np

from buraco.bots.coach.alternatives import Option
from buraco.bots.coach.evaluation import CoachSimulator
from buraco.bots.coach.losses import Loss
from buraco.bots.kernel.structs import Array
from buraco.bots.search.knowledge import Knowledge

_SAMPLES_A_CALL = 20
_CHANCE, _LEAD, _VALUE = range(3)
_IMAGINED_UPSET = 0.1
"""Added to a sum of squared differences, so that a short run of equal results does not pass for certainty."""


class Trial:
    """The results so far. An option that is left out of a round is out for good."""

    def __init__(self, knowledge: Knowledge, seed: int) -> None:
        self._simulator = CoachSimulator(knowledge, seed)
        self._results: dict[Option, Array] = {}

    @property
    def spent(self) -> int:
        return self._simulator.spent

    def play_round(self, options: Sequence[Option], playouts: float) -> None:
        """Spend about this many more play-outs on the options."""
        goal = self.spent + playouts
        plans = [option.steps for option in options]
        batches = []
        while self.spent < goal:
            batches.append(np.stack(self._simulator.results(plans, _SAMPLES_A_CALL), axis=1))
        for option, new in zip(options, np.concatenate(batches, axis=-1), strict=True):
            self._results[option] = np.hstack([self._results[option], new]) if option in self._results else new

    def loss(self, option: Option, against: Option) -> Loss:
        differences = self._differences(against, option)[_VALUE]
        samples = len(differences)
        variance = differences.var() + _IMAGINED_UPSET / samples
        return Loss(float(differences.mean()), float(np.sqrt(variance / samples)))

    def chance_and_lead(self, option: Option, anchor: Option) -> tuple[float, float]:
        """Measured from an anchor that has been in every round, so that fewer samples add no luck of their own."""
        means = self._results[anchor].mean(axis=1) + self._differences(option, anchor).mean(axis=1)
        return float(means[_CHANCE].clip(0, 1)), float(means[_LEAD])

    def always_wins(self, option: Option) -> bool:
        return bool((self._results[option][_LEAD] > 0).all())

    def _differences(self, one: Option, other: Option) -> Array:
        """On the samples that both have met."""
        first, second = self._results[one], self._results[other]
        shared = min(first.shape[1], second.shape[1])
        differences: Array = first[:, :shared] - second[:, :shared]
        return differences
