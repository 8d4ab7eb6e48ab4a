"""Patterns in a mask of cards."""

from buraco.bots.kernel.jit import compiled
from buraco.bots.kernel.layout import ACES, LANE, SUITED

HIGH_ACE_SHIFT = 13
RANK_BITS = LANE - 1


@compiled
def without(once: int, twice: int, card: int) -> tuple[int, int]:
    bit = 1 << card
    return once & ~(bit & ~twice), twice & ~bit


@compiled
def places(cards: int) -> int:
    """The places that the cards could fill in a sequence, where an ace has two."""
    return cards & SUITED | (cards & ACES) << HIGH_ACE_SHIFT


@compiled
def cards_at(filled: int) -> int:
    return filled & SUITED | filled >> HIGH_ACE_SHIFT & ACES


@compiled
def card_at(place: int) -> int:
    return place - HIGH_ACE_SHIFT if place & RANK_BITS > HIGH_ACE_SHIFT else place


@compiled
def beside(cards: int, steps: int) -> int:
    """The cards that lie one or two steps from any of these, in its suit."""
    filled = places(cards)
    return cards_at(filled << steps | filled >> steps)


@compiled
def in_rows(cards: int) -> int:
    """Those of the cards that are among three in a row."""
    filled = places(cards)
    starts = filled & filled >> 1 & filled >> 2
    return cards_at(starts | starts << 1 | starts << 2)


@compiled
def _turned(cards: int, lanes: int) -> int:
    return cards << lanes * LANE | cards >> (4 - lanes) * LANE


@compiled
def ranks_held(once: int, twice: int) -> tuple[int, int, int]:
    """Every card of the ranks that are held at least once, twice and three times."""
    one, two, three = once & SUITED, twice & SUITED, 0
    for lanes in (2, 1):
        other_one, other_two = _turned(one, lanes), _turned(two, lanes)
        three |= _turned(three, lanes) | two & other_one | one & other_two
        two |= other_two | one & other_one
        one |= other_one
    return one, two, three
