"""Dealing the unseen cards at random, and playing plans out on them."""

from typing import Annotated, TypeAlias

import numpy as np

from buraco.bots.kernel.engine.scoring import score
from buraco.bots.kernel.engine.turns import add_to_hand, discard, draw, put, reset_stock, summarise_melds, take
from buraco.bots.kernel.jit import compiled, entry_point, overwrite
from buraco.bots.kernel.layout import POT_SIZE, SIDE_COUNT, DealState, RuleTables, Unseen
from buraco.bots.kernel.masks import has_card
from buraco.bots.kernel.policy.outlook import assess
from buraco.bots.kernel.policy.turn import finish_turn
from buraco.bots.kernel.policy.weights import PolicyWeights
from buraco.bots.kernel.sides import side_of
from buraco.bots.kernel.steps import DISCARD, DRAW, PUT, TAKE, unpack_step
from buraco.bots.kernel.structs import Array

Plans: TypeAlias = Annotated[Array, np.int64, 2]
"""A row of steps for each plan, padded with 0."""
Scores: TypeAlias = Annotated[Array, np.int64, 3]
"""Indexed by plan, sample and side."""

_REDRAWS = 2
"""How often an unlikely card is put back before it is accepted."""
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
def _pick(unseen: Unseen, left: int, unlikely: int) -> int:
    """Pick one of the first `left` cards at random, and move it to the end of them so that it is not picked again."""
    index = _random_below(unseen, left)
    for _redraw in range(_REDRAWS):
        if has_card(unlikely, unseen.cards[index]):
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
            add_to_hand(state, seat, _pick(unseen, left, unseen.unlikely[seat]))
            left -= 1
    for index in range(unseen.buried):
        state.pile[index] = _pick(unseen, left, 0)
        state.pile_cards |= 1 << state.pile[index]
        left -= 1
    for pot in range(state.pots_left):
        for index in range(POT_SIZE):
            state.pots[pot, index] = _pick(unseen, left, 0)
            left -= 1
    for index in range(state.stock_size):
        state.stock[index] = _pick(unseen, left, 0)
        left -= 1
    reset_stock(state, state.stock_size)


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
    scores: Scores,
) -> int:
    """Play every plan to the end of the deal on each of the same samples, and return how many turns that took.

    The first state is what the seat knows, and the others are scratch space. The results are written to `scores`.
    """
    known, sample, state, backup = states
    turns = 0
    for sample_number in range(scores.shape[1]):
        overwrite(sample, known)
        deal_unseen(sample, unseen)
        for plan in range(plans.shape[0]):
            apply_plan(state, sample, rules, plans, plan)
            while not state.ended:
                finish_turn(state, backup, rules, weights_by_side[side_of(state.turn)])
                turns += 1
            for side in range(SIDE_COUNT):
                scores[plan, sample_number, side] = score(state, rules, side)
    return turns
