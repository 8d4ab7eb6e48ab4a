"""Dealing the unseen cards, and playing plans out on them."""

from typing import Annotated, TypeAlias

import numpy as np

from buraco.bots.kernel.engine.steps import discard, draw, give, put, restock, score, survey, take
from buraco.bots.kernel.jit import compiled, entry_point, overwrite
from buraco.bots.kernel.layout import DISCARD, DRAW, POT, PUT, TAKE, DealState, ModeTables, Unseen
from buraco.bots.kernel.policy.outlook import look_around
from buraco.bots.kernel.policy.turn import finish_turn
from buraco.bots.kernel.policy.weights import PolicyWeights
from buraco.bots.kernel.structs import Array

Plans: TypeAlias = Annotated[Array, np.int64, 2]
"""A row of steps for each plan, ended by a 0."""
Scores: TypeAlias = Annotated[Array, np.int64, 3]
"""By plan, sample and side."""

_SECOND_THOUGHTS = 2


@compiled
def _roll(unseen: Unseen, sides: int) -> int:
    """Xorshift, so that a seed gives the same samples under any version of numpy."""
    dice = unseen.dice
    dice ^= dice << 13
    dice ^= dice >> 7 & (1 << 57) - 1
    dice ^= dice << 17
    unseen.dice = dice
    return (dice >> 16 & 0xFFFF_FFFF) * sides >> 32


@compiled
def _pick(unseen: Unseen, left: int, unlikely: int) -> int:
    """One of the first `left` cards, which then goes behind them."""
    index = _roll(unseen, left)
    for _again in range(_SECOND_THOUGHTS):
        if unlikely >> unseen.cards[index] & 1:
            index = _roll(unseen, left)
    card: int = unseen.cards[index]
    unseen.cards[index], unseen.cards[left - 1] = unseen.cards[left - 1], card
    return card


@entry_point
def deal_unseen(table: DealState, unseen: Unseen) -> None:
    """Fill the hands, the pile, the pots and the stock."""
    left = unseen.total
    for seat in range(table.players):
        for _card in range(unseen.missing[seat]):
            give(table, seat, _pick(unseen, left, unseen.unlikely[seat]))
            left -= 1
    for index in range(unseen.buried):
        table.pile[index] = _pick(unseen, left, 0)
        table.pile_cards |= 1 << table.pile[index]
        left -= 1
    for pot in range(table.pots_left):
        for index in range(POT):
            table.pots[pot, index] = _pick(unseen, left, 0)
            left -= 1
    for index in range(table.stock_size):
        table.stock[index] = _pick(unseen, left - index, 0)
    restock(table, table.stock_size)


@entry_point
def follow(table: DealState, start: DealState, rules: ModeTables, plans: Plans, number: int) -> None:
    """Set the table to the start, and then take the steps of one plan."""
    overwrite(table, start)
    side = table.turn & 1
    for index in range(plans.shape[1]):
        step = plans[number, index]
        action, card = step & 0xFF, step >> 8 & 0xFF
        if action == DRAW:
            draw(table, rules)
        elif action == TAKE:
            take(table, rules)
        elif action == PUT:
            put(table, rules, card, step >> 16 & 0xFF, step >> 24)
        elif action == DISCARD:
            discard(table, rules, card)
        else:
            break
    survey(table, rules, side)
    look_around(table, rules)


@entry_point
def play_out(  # noqa: PLR0913, PLR0917 - compiled code takes no object that could bundle them
    tables: tuple[DealState, DealState, DealState, DealState],
    unseen: Unseen,
    rules: ModeTables,
    styles: tuple[PolicyWeights, PolicyWeights],
    plans: Plans,
    scores: Scores,
) -> int:
    """Play every plan to the end of the deal on each of the same samples, and return how many turns that took.

    The first table is what the seat knows, and the others are scratch. There is a style for each side.
    """
    known, sample, table, spare = tables
    turns = 0
    for number in range(scores.shape[1]):
        overwrite(sample, known)
        deal_unseen(sample, unseen)
        for plan in range(plans.shape[0]):
            follow(table, sample, rules, plans, plan)
            while not table.ended:
                finish_turn(table, spare, rules, styles[table.turn & 1])
                turns += 1
            for side in range(2):
                scores[plan, number, side] = score(table, rules, side)
    return turns
