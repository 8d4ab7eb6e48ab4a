"""Playing plans out on samples of the unseen cards."""

from typing import Annotated, TypeAlias

import numpy as np

from buraco.bots.kernel.dealing import deal_unseen, guess_again
from buraco.bots.kernel.engine.scoring import score
from buraco.bots.kernel.engine.turns import discard, draw, put, summarise_melds, take
from buraco.bots.kernel.jit import entry_point, overwrite
from buraco.bots.kernel.layout import DealState, RuleTables, Unseen
from buraco.bots.kernel.networks.forecasting import forecast
from buraco.bots.kernel.outlook import assess
from buraco.bots.kernel.policy.turn import finish_turn
from buraco.bots.kernel.policy.weights import PolicyWeights
from buraco.bots.kernel.sides import side_of
from buraco.bots.kernel.steps import DISCARD, DRAW, PUT, TAKE, unpack_step
from buraco.bots.kernel.structs import Array

Plans: TypeAlias = Annotated[Array, np.int64, 2]
"""A row of steps for each plan, padded with 0."""
Scores: TypeAlias = Annotated[Array, np.int64, 3]
"""Indexed by plan, sample and side."""
Spreads: TypeAlias = Annotated[Array, np.float64, 2]
"""Indexed by plan and sample: how uncertain a lead is, in points. It is 0 where the deal was played to its end."""

NO_HORIZON = 1_000_000
"""More turns than any deal has."""


@entry_point
def apply_plan(state: DealState, start: DealState, rules: RuleTables, plans: Plans, number: int) -> None:
    """Set `state` to `start`, and then take the steps of one plan."""
    overwrite(state, start)
    side = side_of(state.turn)
    for index in range(plans.shape[1]):
        action, card, place, meld = unpack_step(plans[number, index])
        if action == DRAW:
            draw(state, rules)
        elif action == TAKE:
            take(state, rules)
        elif action == PUT:
            put(state, rules, card, place, meld)
        elif action == DISCARD:
            discard(state, rules, card)
        else:
            break
    summarise_melds(state, rules, side)
    assess(state, rules)


@entry_point
def play_out(  # noqa: PLR0913, PLR0917 - compiled code takes no object that could bundle them
    states: tuple[DealState, DealState, DealState, DealState],
    unseen: Unseen,
    rules: RuleTables,
    weights_by_side: tuple[PolicyWeights, PolicyWeights],
    plans: Plans,
    horizon: int,
    results: tuple[Scores, Spreads],
) -> int:
    """Play every plan out on each of the same samples, and return how many turns that took.

    A deal that lasts more than `horizon` turns is cut short there, and its scores are forecast.

    The first state is what the seat knows, and the others are scratch space. The results are written to `results`.
    """
    known, sample, state, backup = states
    scores, spreads = results
    turns = 0
    for sample_number in range(scores.shape[1]):
        overwrite(sample, known)
        deal_unseen(sample, unseen)
        guess_again(sample, unseen, rules, weights_by_side[0].networks)
        for plan in range(plans.shape[0]):
            apply_plan(state, sample, rules, plans, plan)
            last_turn = turns + horizon
            while not state.ended and turns < last_turn:
                finish_turn(state, backup, rules, weights_by_side[side_of(state.turn)])
                turns += 1
            if state.ended:
                first, second, spread = float(score(state, rules, 0)), float(score(state, rules, 1)), 0.0
            else:
                first, second, spread = forecast(state, rules, weights_by_side[0].networks)
            scores[plan, sample_number, 0] = round(first)
            scores[plan, sample_number, 1] = round(second)
            spreads[plan, sample_number] = spread
    return turns
