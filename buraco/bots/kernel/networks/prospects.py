"""What can be told of a hand's prospects, for the inputs of several networks."""

from typing import TypeAlias

from buraco.bots.kernel.jit import compiled, count
from buraco.bots.kernel.layout import PLAIN, DealState, RuleTables
from buraco.bots.kernel.masks import cards_at, in_rows, positions, ranks_held, within_two
from buraco.bots.kernel.sides import other_side, seats_of, side_of

Gone: TypeAlias = tuple[int, int]
"""Two masks: the cards of which one copy or both can no longer be drawn, and those of which neither can."""


@compiled
def shown_by(state: DealState, side: int) -> int:
    first, last = seats_of(side, state.players)
    return int(state.shown[first] | state.shown[last])


@compiled
def gone_for_mover(state: DealState) -> Gone:
    """What the mover knows to be melded, in its own hand, in the pile or with an opponent."""
    seat = state.turn
    once = state.melded_once
    twice = state.melded_twice | state.twice[seat]
    twice |= once & state.once[seat]
    once |= state.once[seat]
    twice |= once & state.pile_cards
    once |= state.pile_cards
    theirs = shown_by(state, other_side(side_of(seat)))
    return once | theirs, twice | once & theirs


@compiled
def outs(cards: int, gone: Gone) -> int:
    """How many copies of these plain cards may still be drawn."""
    once, twice = gone
    return count(cards & PLAIN & ~once) + count(cards & PLAIN & ~twice)


@compiled
def sort_hand(state: DealState, rules: RuleTables, side: int, once: int, twice: int) -> tuple[int, int, int]:
    """A hand's plain cards as three masks: those ready to go down with no wild, those one card short, and the loose."""
    plain = once & PLAIN
    _singles, pairs, triples = ranks_held(plain & rules.set_cards, twice & rules.set_cards)
    ready = plain & (state.fits[side] | in_rows(once) | triples)
    nearly = plain & ~ready & (state.near[side] | within_two(plain) | pairs)
    return ready, nearly, plain & ~ready & ~nearly


@compiled
def wanted(state: DealState, rules: RuleTables, side: int, once: int, twice: int) -> int:
    """The plain cards that a hand could meld at once with no wild, if it got one of them."""
    filled = positions(once)
    completing = filled << 1 & filled << 2 | filled << 1 & filled >> 1 | filled >> 1 & filled >> 2
    _singles, pairs, _triples = ranks_held(once & rules.set_cards, twice & rules.set_cards)
    return int(state.fits[side] | cards_at(completing) | pairs) & PLAIN
