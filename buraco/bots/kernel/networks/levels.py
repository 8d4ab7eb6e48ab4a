"""Ways to turn facts into one input of a network: a level, from 0 to 31."""

import numpy as np

from buraco.bots.kernel.jit import compiled
from buraco.bots.kernel.layout import ACES
from buraco.bots.kernel.masks import has_card, positions
from buraco.rules.cards import ACE, HIGH_ACE

_LEAST_OF_EACH_LEVEL = (0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 19, 25, 33, 48)
_HALF = len(_LEAST_OF_EACH_LEVEL)
_LARGEST = _LEAST_OF_EACH_LEVEL[-1]
_LEVEL_OF = (np.searchsorted(_LEAST_OF_EACH_LEVEL, np.arange(_LARGEST + 1), side="right") - 1).astype(np.int8)
_FIVE_BITS = 0b11111
_MIDDLE_BIT = 0b00100


@compiled
def level(amount: int) -> int:
    """A count, exactly if it is small and roughly if it is large. The result is below 16."""
    return int(_LEVEL_OF[np.uint64(min(amount, _LARGEST))])  # Unsigned, so that it is not checked for a minus.


@compiled
def signed_level(amount: float) -> int:
    size = level(int(abs(amount)))
    return _HALF - 1 - size if amount < 0 else _HALF + size


@compiled
def marked(amount: int, mark: bool) -> int:
    """A count up to 15, and one fact."""
    return min(amount, _HALF - 1) + _HALF * mark


@compiled
def pair(first: int, second: int) -> int:
    """Two counts: the first up to 7, and the second up to 3."""
    return min(first, 7) + 8 * min(second, 3)


@compiled
def flags(first: bool, second: bool, third: bool, fourth: bool, fifth: bool) -> int:
    return first + 2 * second + 4 * third + 8 * fourth + 16 * fifth


@compiled
def memberships(card: int, masks: tuple[int, int, int, int, int]) -> int:
    """Which of five masks have the card."""
    first, second, third, fourth, fifth = masks
    return flags(
        has_card(first, card),
        has_card(second, card),
        has_card(third, card),
        has_card(fourth, card),
        has_card(fifth, card),
    )


@compiled
def window(cards: int, card: int) -> int:
    """Which of the cards lie within two of a plain card in its suit, as five bits. The middle one is its own."""
    position = card + (HIGH_ACE - ACE) * has_card(ACES, card)
    return positions(cards) >> (position - 2) & _FIVE_BITS


@compiled
def marked_window(cards: int, card: int, mark: bool) -> int:
    """The same, with another fact in the middle bit."""
    return window(cards, card) & ~_MIDDLE_BIT | _MIDDLE_BIT * mark
