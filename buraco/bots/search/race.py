"""Spends a budget on finding the best of some plans, and drops the poor ones early."""

from collections.abc import Sequence
from functools import lru_cache
from math import isqrt
from time import thread_time

import numpy as np

from buraco.bots.kernel.engine.rulebook import rulebook
from buraco.bots.kernel.structs import Array
from buraco.bots.search.budget import Budget
from buraco.bots.search.encoding import to_moves
from buraco.bots.search.knowledge import Knowledge
from buraco.bots.search.plans import Plan, Planner
from buraco.bots.search.simulation import Simulator
from buraco.rules import Mode, Move

_HEATS = 10
_FEWEST_SAMPLES = 8
_MOST_PLAYOUTS_A_HEAT = 400
"""Keeps the looks at the clock some milliseconds apart."""
_SPREAD = 0.02
"""How far apart the values of two plans usually are, beyond what their doubts foretell."""
_VALUE_OF_DOUBT = 0.003
_HOPE = 1.3
"""A plan stays in while it might be the best by this many standard errors."""


def race(plans: Sequence[Plan], simulator: Simulator, budget: Budget) -> Plan:
    """The policy's liking is a prior belief, so a few noisy play-outs overrule it only where they are clear."""
    running, values, left = list(plans), np.empty((len(plans), 0)), budget.playouts
    leader, started = 0, thread_time()
    heat = min(budget.playouts // _HEATS, _MOST_PLAYOUTS_A_HEAT)
    while len(running) > 1 and (samples := min(max(heat // len(running), _FEWEST_SAMPLES), left // len(running))) > 1:
        values = np.hstack([values, simulator.values([plan.steps for plan in running], samples)])
        left = max(budget.playouts - simulator.spent, 0)
        doubts = np.array([plan.doubt for plan in running])
        leader = int(_edges(values, doubts, leader)[0].argmax())
        edges, errors = _edges(values, doubts, leader)

        hopes = edges + _HOPE * errors
        hopes[leader] = np.inf
        room = max(2, round(len(plans) * (left / budget.playouts) ** 2))
        kept = [index for index in np.argsort(-hopes, kind="stable")[:room] if hopes[index] > 0]
        running, values, leader = [running[index] for index in kept], values[kept], 0
        if budget.seconds is not None and thread_time() - started > budget.seconds:
            break
    return running[leader]


def _edges(values: Array, doubts: Array, leader: int) -> tuple[Array, Array]:
    """How much better each plan is now believed to be than the leader, and the standard error of that belief."""
    differences, samples = values - values[leader], values.shape[1]
    # One imagined upset keeps a short run of equal results from passing for certainty.
    noise = (differences.var(axis=1) + 0.1 / samples) / samples
    trust = _SPREAD**2 / (_SPREAD**2 + noise)
    expected = _VALUE_OF_DOUBT * (doubts[leader] - doubts)
    return trust * differences.mean(axis=1) + (1 - trust) * expected, np.sqrt(trust * noise)


@lru_cache(64)
def best_moves(knowledge: Knowledge, budget: Budget) -> list[Move]:
    """Each question of a turn comes back to the same search, so the answer is kept."""
    simulator = Simulator(knowledge, budget.seed)
    plans = Planner(simulator).plans(most=4 + isqrt(budget.playouts) // 6)
    return to_moves(race(plans, simulator, budget).steps, knowledge.view) if plans else []


def prepare(mode: Mode) -> None:
    rulebook(mode)
