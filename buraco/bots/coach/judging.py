"""Measures what one decision cost, by playing it and a rival out on the same samples of the unseen cards."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from buraco.bots.coach.alternatives import alternatives
from buraco.bots.coach.decisions import Decision
from buraco.bots.coach.effects import Effect
from buraco.bots.coach.reasons import reason_for
from buraco.bots.coach.verdicts import Reason, Verdict
from buraco.bots.kernel.records import Array
from buraco.bots.search.budget import Budget
from buraco.bots.search.encoding import Steps, to_moves, to_steps
from buraco.bots.search.race import race
from buraco.bots.search.trials import Trials
from buraco.rules import side_of

SMALLEST_MISTAKE = 0.02
CERTAINTY = 2.5
"""A mistake costs at least this many standard errors."""

_CHOOSING_SEED, _MEASURING_SEED, _CHANCE_SEED = 1, 2, 3
_CHOOSING = Budget(playouts=1200)
_SAMPLES_A_ROUND = 200
_MOST_MEASURING_PLAYOUTS = 5000
_CHANCE_SAMPLES = 400
_DIGITS = 4


class Loss(NamedTuple):
    mean: float
    error: float

    @property
    def is_mistake(self) -> bool:
        return self.mean >= max(SMALLEST_MISTAKE, CERTAINTY * self.error)

    @property
    def is_settled(self) -> bool:
        """Whether more samples would hardly change `is_mistake`."""
        is_small = self.mean + self.error < SMALLEST_MISTAKE
        return is_small or self.mean - CERTAINTY * self.error > SMALLEST_MISTAKE


def judge(decision: Decision) -> Verdict:
    """The verdict on the decision, but for its `chance`."""
    seen = decision.knowledge.view
    verdict = Verdict(0, 0.0, 0.0, False, decision.at, tuple(map(str, decision.moves)), (), Reason.NOTHING_BETTER.value)
    if not decision.is_finished or not (plans := alternatives(decision)):
        return verdict
    rival = race(plans, Trials(decision.knowledge, _CHOOSING_SEED), _CHOOSING).steps
    moves = to_moves(rival, seen)
    played, better = Effect.of(decision.moves, seen), Effect.of(moves, seen)
    if played.outcome == better.outcome:
        return verdict
    loss = _measure(Trials(decision.knowledge, _MEASURING_SEED), [to_steps(decision.moves, seen), rival])
    if loss.mean <= 0:
        return verdict
    return Verdict(
        0,
        loss.mean,
        loss.error,
        loss.is_mistake,
        decision.at,
        verdict.played,
        tuple(map(str, moves)),
        reason_for(played, better).value,
    )


def winning_chance(decision: Decision) -> float:
    """The share of play-outs that the side wins after the decision as it was made."""
    seen = decision.knowledge.view
    (scores,) = Trials(decision.knowledge, _CHANCE_SEED).scores([to_steps(decision.moves, seen)], _CHANCE_SAMPLES)
    side = side_of(seen.turn)
    return round(float(np.sign(scores[:, side] - scores[:, 1 - side]).mean() + 1) / 2, _DIGITS)


def _measure(trials: Trials, plans: Sequence[Steps]) -> Loss:
    differences: Array = np.empty(0)
    while True:
        played, rival = trials.values(plans, _SAMPLES_A_ROUND)
        differences = np.append(differences, rival - played)
        error = differences.std(ddof=1) / len(differences) ** 0.5
        loss = Loss(round(float(differences.mean()), _DIGITS), round(float(error), _DIGITS))
        if loss.is_settled or trials.spent >= _MOST_MEASURING_PLAYOUTS:
            return loss
