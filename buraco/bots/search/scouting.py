"""Looks for good meldings that the policy would not think of, by trying many of them briefly."""

from collections.abc import Sequence
from itertools import takewhile
from math import isqrt

import numpy as np

from buraco.bots.kernel.variations import Variations, vary
from buraco.bots.search.budget import Budget
from buraco.bots.search.encoding import Steps, without_discard
from buraco.bots.search.simulation import Simulator

_ROUNDS = 3
_SHORTENING = 4
"""The race's horizon is this many times as far."""
_FEWEST_SAMPLES = 3
_CUT = 3
"""Each look keeps one plan in this many."""
_LOOKS_IN_A_BUDGET = 6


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


def scout(simulator: Simulator, melding: Steps, budget: Budget) -> list[Steps]:
    """The most promising meldings. It tries each variation of this one, then those of the best so far, and so on."""
    variants = Variants(simulator)
    best: list[Steps] = []
    leader = melding
    for _round in range(_ROUNDS):
        new = variants.new_ones(leader)
        if not new or simulator.is_out_of_time():
            break
        best = _sift([*best, *new], simulator, budget)
        if without_discard(best[0]) == leader:
            break
        leader = without_discard(best[0])
    return [without_discard(plan) for plan in best]


def _sift(plans: Sequence[Steps], simulator: Simulator, budget: Budget) -> list[Steps]:
    """The best few of the plans, best first."""
    # 2 with 200 play-outs, and 9 with 12,000.
    few = 2 + isqrt(budget.playouts) // 15
    playouts_a_look = budget.playouts // _LOOKS_IN_A_BUDGET
    horizon = max(budget.horizon // _SHORTENING, 1)
    running = list(plans)
    totals = np.zeros(len(running))
    while len(running) > 1:
        samples = max(playouts_a_look // max(len(running), few * _CUT), _FEWEST_SAMPLES)
        totals += simulator.forecasts(running, samples, horizon).sum(axis=1)
        kept = np.argsort(-totals, kind="stable")[: max(len(running) // _CUT, few)]
        running = [running[index] for index in kept]
        totals = totals[kept]
        if len(running) <= few:
            break
    return running
