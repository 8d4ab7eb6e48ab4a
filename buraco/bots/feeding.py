"""Internal. Which discards hand the opponents a card for their melds, and which cost nothing.

The search, the coach and the benchmarks all go by these definitions.
"""

from buraco.rules import Card, Meld, Pile, View, fitting_cards, side_of
from buraco.rules.cards import RANKS
from buraco.rules.sides import other_side

_NEIGHBOURLY_GAPS = (1, len(RANKS) - 1)
"""The ace lies beside both the 2 and the king."""


def melds_fed(card: Card, seen: View) -> list[Meld]:
    """The melds of the mover's opponents to which the card could be added. None where the pile is never taken."""
    if seen.mode.pile is Pile.NEVER_TAKEN:
        return []
    theirs = seen.melds[other_side(side_of(seen.turn))]
    return [meld for meld in theirs if card in fitting_cards(meld, seen.mode)]


def feeds(card: Card, seen: View) -> bool:
    """Whether discarding the card would offer the opponents one that goes on a meld of theirs."""
    return bool(melds_fed(card, seen))


def safe_loose_cards(seen: View) -> list[Card]:
    """The cards that the mover may discard, and that are no wild, feed no meld and go with nothing in the hand."""
    return [
        card
        for card in seen.hand
        if card is not seen.barred and not card.can_be_wild and _is_loose(card, seen) and not feeds(card, seen)
    ]


def feeds_needlessly(card: Card, seen: View) -> bool:
    """Whether the discard feeds a meld, though the hand has a safe, loose card. `seen` is the view just before it."""
    return feeds(card, seen) and bool(safe_loose_cards(seen))


def _is_loose(card: Card, seen: View) -> bool:
    """Whether the hand has no twin of the card, no other of its rank, and no neighbour in its suit."""
    others = list(seen.hand)
    others.remove(card)
    return not any(other.rank == card.rank or _are_neighbours(card, other) for other in others)


def _are_neighbours(one: Card, other: Card) -> bool:
    return one.suit == other.suit and abs(one.rank - other.rank) in _NEIGHBOURLY_GAPS
