"""Internal. The smallest melds and additions that a hand holds, before the rules of the turn are applied."""

from collections.abc import Iterator
from itertools import combinations

from buraco.rules.cards import ACE, HIGH_ACE, Card, Cards
from buraco.rules.melding import can_lay, fitting_cards, is_forbidden_twin, lay
from buraco.rules.melds import SHORTEST_MELD, Meld
from buraco.rules.modes import Mode
from buraco.rules.moves import Action, Move


def melds_and_additions(hand: Cards, melds: tuple[Meld, ...], mode: Mode) -> Iterator[Move]:
    """Each three-card meld and each one-card addition to the side's melds. The hand is sorted."""
    for cards in _three_card_melds(hand, mode):
        if mode.twin_sets or not is_forbidden_twin(lay(cards, mode), melds, mode):
            yield Move(Action.MELD, cards)
    distinct = list(dict.fromkeys(hand))
    for number, meld in enumerate(melds):
        fitting = fitting_cards(meld, mode)
        yield from [Move(Action.ADD, (card,), number) for card in distinct if card in fitting]


def _three_card_melds(hand: Cards, mode: Mode) -> Iterator[Cards]:
    for index, first in enumerate(hand):
        if index > 0 and first is hand[index - 1]:
            continue  # Its twin has already led every meld that it could.
        near = tuple(card for card in hand[index + 1 :] if could_share_three(first, card))
        for pair in distinct_choices(near, SHORTEST_MELD - 1):
            if can_lay((first, *pair), mode):
                yield (first, *pair)


def distinct_choices(cards: Cards, size: int) -> list[Cards]:
    return list(dict.fromkeys(combinations(cards, size)))


def could_share_three(one: Card, other: Card) -> bool:
    """Whether two cards might be in one three-card meld. It is a cheap test, and never wrong when it says no."""
    if one.can_be_wild or other.can_be_wild or one.rank == other.rank:
        return True
    if one.suit != other.suit:
        return False
    low, high = sorted((one.rank, other.rank))
    if high - low < SHORTEST_MELD:
        return True
    return low == ACE and HIGH_ACE - high < SHORTEST_MELD
