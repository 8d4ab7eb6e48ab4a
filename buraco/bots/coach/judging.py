"""Finds the best rival to a decision, and measures what the decision lost against it."""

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
_CERTAINTY = 2.5
"""A mistake costs at least this many standard errors."""
_HOPE = 1.5
"""Measuring goes on while a mistake is within this many."""


class Loss(NamedTuple):
    mean: float = 0.0
    error: float = 0.0

    @property
    def is_mistake(self) -> bool:
        return self.mean >= max(SMALLEST_MISTAKE, _CERTAINTY * self.error)

    @property
    def is_settled(self) -> bool:
        """Whether more samples would hardly change `is_mistake`."""
        is_small = self.mean + _HOPE * self.error < SMALLEST_MISTAKE
        return is_small or self.mean - _CERTAINTY * self.error > SMALLEST_MISTAKE


# The rival is the luckiest of many on the samples that chose it, so it is measured on others.
_CHOOSING_SEED, _MEASURING_SEED = 1, 2
_CHOOSING = Budget(playouts=3000)
_MOST_MEASURING_PLAYOUTS = 14_000
_SAMPLES_A_ROUND = 400
_CHANCE_SAMPLES = 500
_DIGITS = 4


class Judgement(NamedTuple):
    decision: TurnDecision
    loss: Loss = Loss()
    better: tuple[Move, ...] = ()
    reason: VerdictReason = VerdictReason.NOTHING_BETTER


def judge(decision: TurnDecision) -> Judgement:
    knowledge, seen = decision.knowledge, decision.knowledge.view
    played = Effect.of(decision.moves, seen)
    # Winning the deal is the aim, so no hope of more points counts against a sure win.
    if not decision.is_finished or (played.closes and chance_after(decision) == 1):
        return Judgement(decision)
    plans = alternatives(decision)
    if all(Effect.of(to_moves(plan.steps, seen), seen).outcome == played.outcome for plan in plans):
        return Judgement(decision)

    rival = race(plans, CoachSimulator(knowledge, _CHOOSING_SEED), _CHOOSING).steps
    moves = tuple(to_moves(rival, seen))
    better = Effect.of(moves, seen)
    if better.outcome == played.outcome:
        return Judgement(decision)
    loss = _measure(to_steps(decision.moves, seen), rival, CoachSimulator(knowledge, _MEASURING_SEED))
    return Judgement(decision, loss, moves, reason_for(played, better)) if loss.mean > 0 else Judgement(decision)


def chance_after(decision: TurnDecision) -> float:
    return winning_chance(decision.knowledge, to_steps(decision.moves, decision.knowledge.view), _CHANCE_SAMPLES)


def _measure(played: Steps, rival: Steps, simulator: CoachSimulator) -> Loss:
    """Both plays meet the same samples, so that much of the luck cancels."""
    differences: Array = np.empty(0)
    while True:
        of_played, of_rival = simulator.values([played, rival], _SAMPLES_A_ROUND)
        differences = np.append(differences, of_rival - of_played)
        mean, error = min(differences.mean(), 1), differences.std(ddof=1) / np.sqrt(len(differences))
        loss = Loss(round(float(mean), _DIGITS), round(float(error), _DIGITS))
        if loss.is_settled or simulator.spent >= _MOST_MEASURING_PLAYOUTS:
            return loss
