"""How near a card is to being melded."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from buraco.bots.heuristic.situation import without
from buraco.rules import Card, Cards, Meld, Mode, extend, fitting_cards
from buraco.rules.cards import ACE, HIGH_ACE, card_at

FAR = 3
"""A gap of this many cards is too wide to wait for."""

_CACHE_SIZE = 8192


@lru_cache(_CACHE_SIZE)
def gaps(meld: Meld, mode: Mode) -> Mapping[Card, int]:
    """For each card near the meld, how many others must come first. At 0 it goes on now and adds no wild."""
    found: dict[Card, int] = {}
    if meld.low is not None:
        suit = meld.first_natural.suit
        high = meld.low + len(meld) - 1
        for gap in reversed(range(1, FAR)):  # An ace may be near both ends, and then the smaller gap is kept.
            for place in (meld.low - 1 - gap, high + 1 + gap):
                if ACE <= place <= HIGH_ACE:
                    found[card_at(place, suit)] = gap
    for card in fitting_cards(meld, mode):
        if len(extend(meld, (card,), mode).wilds) <= len(meld.wilds):
            found[card] = 0
    return found


def nearest_gaps(melds: Iterable[Meld], mode: Mode) -> dict[Card, int]:
    """Each card's smallest gap to any of the melds."""
    nearest: dict[Card, int] = {}
    for meld in melds:
        for card, gap in gaps(meld, mode).items():
            nearest[card] = min(gap, nearest.get(card, FAR))
    return nearest


def grown(meld: Meld, hand: Cards, mode: Mode) -> Meld:
    """The meld once every card of the hand that follows on naturally has been added."""
    near = gaps(meld, mode)
    for card in hand:
        if near.get(card) == 0:
            return grown(extend(meld, (card,), mode), without(hand, (card,)), mode)
    return meld


@cache
def neighbours(card: Card, distance: int) -> Cards:
    """The plain cards of the same suit that lie this many places away."""
    places = (ACE, HIGH_ACE) if card.rank == ACE else (card.rank,)
    around = (place + step for place in places for step in (-distance, distance))
    cards = (card_at(place, card.suit) for place in around if ACE <= place <= HIGH_ACE)
    return tuple(other for other in cards if not other.can_be_wild)
