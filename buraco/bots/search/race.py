"""Chooses the best plan by a race: all play out on the same samples, and the poor ones are dropped early."""

from collections.abc import Sequence

import numpy as np

from buraco.bots.kernel.structs import Array
from buraco.bots.search.budget import Budget
from buraco.bots.search.plans import Plan
from buraco.bots.search.simulation import Simulator

_ROUNDS = 10
_FEWEST_SAMPLES = 8
_MOST_PLAYOUTS_A_ROUND = 1500
"""Keeps the looks at the clock some milliseconds apart."""
_FINALISTS = 2
_USUAL_SPREAD = 0.02
"""How far apart the values of two plans usually are, beyond what their penalties foretell."""
_VALUE_OF_PENALTY = 0.003
_PRICE_OF_PATIENCE = 0.7
"""A plan stays in while its promise is above this divided by the budget. So a larger budget has more patience."""
_HOPELESS_ERRORS = 3
_PROMISE_OF_A_TIE = 0.4
_IMAGINED_UPSET = 0.1
"""Added to a sum of squared differences, so that a short run of equal results does not pass for certainty."""


def race(plans: Sequence[Plan], simulator: Simulator, budget: Budget) -> Plan:
    """The best of the plans. Their penalties are a prior belief, which play-outs overrule only where they are clear."""
    playouts_a_round = min(budget.playouts // _ROUNDS, _MOST_PLAYOUTS_A_ROUND)
    playouts_left = budget.playouts
    last_playout = simulator.spent + budget.playouts
    running = list(plans)  # The leader is always first.
    values = np.empty((len(plans), 0))
    while len(running) > 1 and not simulator.is_out_of_time():
        samples = max(playouts_a_round // len(running), _FEWEST_SAMPLES)
        samples = min(samples, playouts_left // len(running))
        if samples <= 1:
            break
        values = np.hstack([values, simulator.forecasts([plan.steps for plan in running], samples, budget.horizon)])
        playouts_left = max(last_playout - simulator.spent, 0)

        # The field shrinks faster than the budget, so that the finalists get most of the samples.
        share_left = playouts_left / budget.playouts
        room = max(_FINALISTS, round(len(plans) * share_left**2))
        penalties = np.array([plan.penalty for plan in running])
        kept = _contenders(values, penalties, _PRICE_OF_PATIENCE / budget.playouts)[:room]
        running = [running[index] for index in kept]
        values = values[kept]
    return running[0]


def _contenders(values: Array, penalties: Array, least_promise: float) -> list[int]:
    """The index of the new leader, and then those of the plans that might still beat it, most promising first."""
    advantages, _errors = _advantages(values, penalties, over=0)
    leader = int(advantages.argmax())
    promises = _promises(*_advantages(values, penalties, over=leader))
    promises[leader] = np.inf
    return [index for index in np.argsort(-promises, kind="stable") if promises[index] > least_promise]


def _promises(advantages: Array, errors: Array) -> Array:
    """For each plan, about the mean gain from learning its true value: by how much it may yet beat the leader.

    This is close to the normal distribution's loss function, in arithmetic that rounds alike on every machine.
    """
    hope = np.square((1 + advantages / errors / _HOPELESS_ERRORS).clip(0))
    promises: Array = _PROMISE_OF_A_TIE * errors * np.square(hope)
    return promises


def _advantages(values: Array, penalties: Array, *, over: int) -> tuple[Array, Array]:
    """How much better each plan is now believed to be than one of them, and the standard error of that belief.

    The belief is a mean of what was measured and what the penalties foretold, weighted by how precise each is.
    """
    differences = values - values[over]
    samples = values.shape[1]
    noise = (differences.var(axis=1) + _IMAGINED_UPSET / samples) / samples
    trust = _USUAL_SPREAD**2 / (_USUAL_SPREAD**2 + noise)
    foretold = _VALUE_OF_PENALTY * (penalties[over] - penalties)
    return trust * differences.mean(axis=1) + (1 - trust) * foretold, np.sqrt(trust * noise)
