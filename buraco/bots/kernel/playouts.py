"""Dealing the unseen cards at random, and playing plans out on them."""

import math
from typing import Annotated, TypeAlias

import numpy as np

from buraco.bots.kernel.engine.scoring import score
from buraco.bots.kernel.engine.turns import add_to_hand, discard, draw, put, reset_stock, summarise_melds, take
from buraco.bots.kernel.jit import compiled, entry_point, overwrite
from buraco.bots.kernel.layout import MOST_SEATS, POT_SIZE, DealState, RuleTables, Unseen
from buraco.bots.kernel.networks.forecasting import forecast
from buraco.bots.kernel.networks.guessing import RATING_UNIT, rate_holding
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

_ELSEWHERE = MOST_SEATS
"""In place of a seat, for the pile, a pot or the stock."""
_CERTAIN = 256
_MOST_DOUBT = 250
"""Any card can be dealt to any seat in the end."""
_LOW_57_BITS = (1 << 57) - 1


@compiled
def _random_below(unseen: Unseen, bound: int) -> int:
    """A random number from Marsaglia's xorshift64, so that a seed gives the same samples under any numpy."""
    bits = unseen.random_state
    bits ^= bits << 13
    bits ^= bits >> 7 & _LOW_57_BITS  # The mask clears the copies of the sign bit.
    bits ^= bits << 17
    unseen.random_state = bits
    # The middle 32 bits are taken as a fraction of the bound.
    fraction = bits >> 16 & 0xFFFF_FFFF
    return fraction * bound >> 32


@compiled
def _pick(unseen: Unseen, left: int, holder: int) -> int:
    """Pick one of the first `left` cards for its holder, and move it to their end so that it is not picked again."""
    index = _random_below(unseen, left)
    while holder != _ELSEWHERE and _random_below(unseen, _CERTAIN) < unseen.doubts[holder, unseen.cards[index]]:
        index = _random_below(unseen, left)
    card: int = unseen.cards[index]
    unseen.cards[index] = unseen.cards[left - 1]
    unseen.cards[left - 1] = card
    return card


@entry_point
def deal_unseen(state: DealState, unseen: Unseen) -> None:
    """Fill the hands, the pile, the pots and the stock with the unseen cards."""
    left = unseen.total
    for seat in range(state.players):
        for _card in range(unseen.missing[seat]):
            add_to_hand(state, seat, _pick(unseen, left, seat))
            left -= 1
    for index in range(unseen.buried):
        state.pile[index] = _pick(unseen, left, _ELSEWHERE)
        state.pile_cards |= 1 << state.pile[index]
        left -= 1
    for pot in range(state.pots_left):
        for index in range(POT_SIZE):
            state.pots[pot, index] = _pick(unseen, left, _ELSEWHERE)
            left -= 1
    for index in range(state.stock_size):
        state.stock[index] = _pick(unseen, left, _ELSEWHERE)
        left -= 1
    reset_stock(state, state.stock_size)


@entry_point
def weigh_unseen(sample: DealState, unseen: Unseen, rules: RuleTables, weights: PolicyWeights) -> None:
    """Work out the doubts with which cards are dealt to each seat. Of the sample, only what is public is read."""
    assess(sample, rules)
    ratings = np.zeros(unseen.total)
    for seat in range(sample.players):
        if not unseen.missing[seat]:
            continue
        highest = -math.inf
        for index in range(unseen.total):
            ratings[index] = rate_holding(sample, rules, weights.networks, seat, unseen.cards[index])
            highest = max(highest, ratings[index])
        for index in range(unseen.total):
            chance = math.exp((ratings[index] - highest) / RATING_UNIT)
            unseen.doubts[seat, unseen.cards[index]] = min(round(_CERTAIN * (1 - chance)), _MOST_DOUBT)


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
