"""Dealing the cards that a seat cannot see.

Once a seat has played, some hands are likelier for it than others. The guess at such a hand is kept from one sample to
the next, and each of its cards may be swapped for another, by the Metropolis rule. All other cards are dealt afresh.
"""

import numpy as np

from buraco.bots.kernel.engine.turns import add_to_hand, reset_stock
from buraco.bots.kernel.jit import compiled, entry_point, overwrite
from buraco.bots.kernel.layout import POT_SIZE, DealState, RuleTables, Unseen
from buraco.bots.kernel.masks import joined, without
from buraco.bots.kernel.networks.guessing import RATING_UNIT, prime_for_holding, rate_holding
from buraco.bots.kernel.networks.layout import Networks
from buraco.bots.kernel.outlook import assess

_LOW_57_BITS = (1 << 57) - 1
_ROUNDS_TO_SETTLE = 12
_ODDS = 32
"""At least one swap in this many is made however unlikely it looks, since people do not play as the policy does."""
_DROPS_ALLOWED = np.append(-RATING_UNIT * np.log(np.arange(2, _ODDS + 1) / _ODDS).round(3), np.inf)
"""A random one of these allows a swap as often as its new card is less likely than its old one."""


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
def _swap(unseen: Unseen, one: int, other: int) -> None:
    unseen.cards[one], unseen.cards[other] = unseen.cards[other], unseen.cards[one]


@compiled
def _pick(unseen: Unseen, left: int) -> int:
    """Pick one of the first `left` cards, and move it to their end so that it is not picked again."""
    _swap(unseen, _random_below(unseen, left), left - 1)
    return int(unseen.cards[left - 1])


@compiled
def _guessed(state: DealState, unseen: Unseen, seat: int) -> int:
    """How many of the seat's cards are guessed. With no stock there would be nothing to swap them for."""
    return int(unseen.missing[seat]) if state.turns_had[seat] and state.stock_size else 0


@compiled
def _not_guessed(state: DealState, unseen: Unseen) -> int:
    left = unseen.total
    for seat in range(state.players):
        left -= _guessed(state, unseen, seat)
    return left


@entry_point
def deal_unseen(state: DealState, unseen: Unseen) -> None:
    """Fill the hands, the pile, the pots and the stock with the unseen cards."""
    left = next_guess = _not_guessed(state, unseen)
    for seat in range(state.players):
        for _card in range(unseen.missing[seat]):
            if _guessed(state, unseen, seat):
                add_to_hand(state, seat, unseen.cards[next_guess])
                next_guess += 1
            else:
                add_to_hand(state, seat, _pick(unseen, left))
                left -= 1
    for index in range(unseen.buried):
        state.pile[index] = _pick(unseen, left)
        state.pile_cards |= 1 << state.pile[index]
        left -= 1
    for pot in range(state.pots_left):
        for index in range(POT_SIZE):
            state.pots[pot, index] = _pick(unseen, left)
            left -= 1
    for index in range(state.stock_size):
        state.stock[index] = _pick(unseen, left)
        left -= 1
    reset_stock(state, state.stock_size)


@entry_point
def guess_again(sample: DealState, unseen: Unseen, rules: RuleTables, networks: Networks) -> None:
    """Offer a swap for each guessed card. The sample is the latest that was dealt, and is left as it is."""
    assess(sample, rules)
    left = first = _not_guessed(sample, unseen)
    for seat in range(sample.players):
        guessed = _guessed(sample, unseen, seat)
        if not guessed:
            continue
        prime_for_holding(sample, rules, networks, seat)
        once, twice = sample.once[seat], sample.twice[seat]
        for index in range(first, first + guessed):
            other = _random_below(unseen, left)
            rest = without(once, twice, unseen.cards[index])
            old = rate_holding(sample, rules, networks, seat, rest, unseen.cards[index])
            new = rate_holding(sample, rules, networks, seat, rest, unseen.cards[other])
            if old - new <= _DROPS_ALLOWED[_random_below(unseen, _ODDS)]:
                _swap(unseen, index, other)
                once, twice = joined(rest[0], rest[1], 1 << unseen.cards[index])
        first += guessed


@entry_point
def settle_guesses(sample: DealState, known: DealState, unseen: Unseen, rules: RuleTables, networks: Networks) -> None:
    """Make the first guesses, and deal a sample. They begin at random, and take some rounds of swaps to be likely."""
    for left in range(unseen.total, 0, -1):
        _pick(unseen, left)
    for _round in range(_ROUNDS_TO_SETTLE):
        overwrite(sample, known)
        deal_unseen(sample, unseen)
        guess_again(sample, unseen, rules, networks)
