"""Looks for good meldings that the policy would not think of, by trying many of them briefly."""

from collections.abc import Sequence
from itertools import takewhile

import numpy as np

from buraco.bots.kernel.variations import Variations, vary
from buraco.bots.search.encoding import Steps, without_discard
from buraco.bots.search.simulation import Simulator

ROUNDS = 3
KEPT = 4
HORIZON = 2
_FEWEST_SAMPLES = 3
_CUT = 3
"""Each look keeps one plan in this many."""
_LOOKS = 3


class Variants:
    """Lists the variations of plans, none of them twice."""

    def __init__(self, simulator: Simulator) -> None:
        self._simulator = simulator
        self._found = Variations.blank()

    def new_ones(self, plan: Steps) -> list[Steps]:
        simulator, found = self._simulator, self._found
        listed = found.total
        vary(found, simulator.sample, simulator.rules, simulator.weights, np.array([*plan, 0]))
        return [tuple(takewhile(bool, row.tolist())) for row in found.plans[listed : found.total]]


def scout(simulator: Simulator, melding: Steps, playouts: int) -> list[Steps]:
    """The most promising meldings. It tries each variation of this one, then those of the best so far, and so on."""
    variants = Variants(simulator)
    best: list[Steps] = []
    leader = melding
    for _round in range(ROUNDS):
        new = variants.new_ones(leader)
        if not new or simulator.is_out_of_time():
            break
        best = _sift([*best, *new], simulator, playouts)
        if best[0] == leader or without_discard(best[0]) == leader:
            break
        leader = best[0]
    return [without_discard(plan) for plan in best]


def _sift(plans: Sequence[Steps], simulator: Simulator, playouts: int) -> list[Steps]:
    """The best few of the plans, best first."""
    running = list(plans)
    totals = np.zeros(len(running))
    while len(running) > 1:
        samples = max(playouts // _LOOKS // max(len(running), KEPT * _CUT), _FEWEST_SAMPLES)
        totals += simulator.forecasts(running, samples, HORIZON).sum(axis=1)
        kept = np.argsort(-totals, kind="stable")[: max(len(running) // _CUT, KEPT)]
        running = [running[index] for index in kept]
        totals = totals[kept]
        if len(running) <= KEPT:
            break
    return running
