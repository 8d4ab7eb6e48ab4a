"""Finds the best rival to a decision, measures what the decision lost against it, and says if that is a mistake."""

from typing import NamedTuple

import numpy as np

from buraco.bots.coach.alternatives import alternatives
from buraco.bots.coach.decisions import TurnDecision
from buraco.bots.coach.effects import Effect
from buraco.bots.coach.evaluation import CoachSimulator, winning_chance
from buraco.bots.coach.reasons import reason_for
from buraco.bots.coach.verdicts import VerdictReason
from buraco.bots.kernel.structs import Array
from buraco.bots.search.budget import Budget
from buraco.bots.search.encoding import Steps, to_moves, to_steps
from buraco.bots.search.race import race
from buraco.rules import Move

SMALLEST_MISTAKE = 0.015
"""As a loss of winning chance."""
_ERRORS_FOR_CERTAINTY = 2.5
"""A mistake costs at least this many standard errors."""
_ERRORS_OF_GRACE = 1.5
"""Measuring goes on while a mistake is within this many."""

# The rival is the luckiest of many on the samples that chose it, so it is measured on others.
_CHOOSING_SEED = 1
_MEASURING_SEED = 2
_CHOOSING_BUDGET = Budget(playouts=3000)
_MOST_MEASURING_PLAYOUTS = 14_000
_SAMPLES_A_ROUND = 400
_CHANCE_SAMPLES = 500
_DIGITS = 4


class Loss(NamedTuple):
    """An estimate of the winning chance that a play lost, with its standard error."""

    mean: float = 0.0
    error: float = 0.0

    @property
    def is_mistake(self) -> bool:
        return self.mean >= max(SMALLEST_MISTAKE, _ERRORS_FOR_CERTAINTY * self.error)

    @property
    def is_settled(self) -> bool:
        """Whether more samples would hardly change `is_mistake`."""
        is_clearly_small = self.mean + _ERRORS_OF_GRACE * self.error < SMALLEST_MISTAKE
        is_clearly_large = self.mean - _ERRORS_FOR_CERTAINTY * self.error > SMALLEST_MISTAKE
        return is_clearly_small or is_clearly_large


class Judgement(NamedTuple):
    """What the coach found of one decision. The defaults say that it found nothing better."""

    decision: TurnDecision
    loss: Loss = Loss()
    better: tuple[Move, ...] = ()
    reason: VerdictReason = VerdictReason.NOTHING_BETTER


def judge(decision: TurnDecision) -> Judgement:
    knowledge = decision.knowledge
    seen = knowledge.view
    nothing_better = Judgement(decision)
    if not decision.is_finished:
        return nothing_better
    played = Effect.of(decision.moves, seen)
    # Winning the deal is the aim, so no hope of more points counts against a sure win.
    if played.closes and chance_after(decision) == 1:
        return nothing_better
    plans = alternatives(decision)
    if all(Effect.of(to_moves(plan.steps, seen), seen).outcome == played.outcome for plan in plans):
        return nothing_better

    rival = race(plans, CoachSimulator(knowledge, _CHOOSING_SEED), _CHOOSING_BUDGET).steps
    moves = tuple(to_moves(rival, seen))
    better = Effect.of(moves, seen)
    if better.outcome == played.outcome:
        return nothing_better
    loss = _measure(to_steps(decision.moves, seen), rival, CoachSimulator(knowledge, _MEASURING_SEED))
    if loss.mean <= 0:
        return nothing_better
    return Judgement(decision, loss, moves, reason_for(played, better))


def chance_after(decision: TurnDecision) -> float:
    """The side's chance of winning the deal once the decision's moves are made."""
    steps = to_steps(decision.moves, decision.knowledge.view)
    return winning_chance(decision.knowledge, steps, _CHANCE_SAMPLES)


def _measure(played: Steps, rival: Steps, simulator: CoachSimulator) -> Loss:
    """Sample until the loss is settled. Both plays meet the same samples, so that much of the luck cancels."""
    differences: Array = np.empty(0)
    while True:
        played_values, rival_values = simulator.values([played, rival], _SAMPLES_A_ROUND)
        differences = np.append(differences, rival_values - played_values)
        mean = min(differences.mean(), 1)
        error = differences.std(ddof=1) / np.sqrt(len(differences))
        loss = Loss(round(float(mean), _DIGITS), round(float(error), _DIGITS))
        if loss.is_settled or simulator.spent >= _MOST_MEASURING_PLAYOUTS:
            return loss
