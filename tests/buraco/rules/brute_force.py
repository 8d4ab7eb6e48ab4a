"""The rules of melds read a second time, slowly, with none of the engine's code.

Cards are plain text. A reading is `(low, cards, wilds)`, where `low` is None for a set.
"""

from collections import Counter
from itertools import groupby

PLACES = " A23456789TJQKA"
SETS = {"open-dirty", "closed", "closed-dirty", "burraco", "quick"}
SETS_OF_TWOS = {"closed", "closed-dirty"}
ACE_TO_ACE = {"open", "closed", "closed-wtcc", "closed-dirty"}


def is_wild(card):
    return card == "JK" or card[0] == "2"


def sets(cards, key):
    for rank in PLACES[1:14] if key in SETS and len(cards) >= 3 else "":
        naturals = [card for card in cards if card != "JK" and card[0] == rank]
        wilds = [card for card in cards if card not in naturals]
        allowed = naturals and (rank != "2" or key in SETS_OF_TWOS)
        if allowed and all(map(is_wild, wilds)) and len(wilds) <= (2 if key == "quick" else 1):
            yield None, (*naturals, *wilds), tuple(range(len(naturals), len(cards)))


def sequences(cards, key):
    """Try every suit, every starting place and every place for a wild."""
    size = len(cards)
    if key == "quick" or size < 3 or (key not in ACE_TO_ACE and sum(card[0] == "A" for card in cards) > 1):
        return
    for suit in {card[1] for card in cards if card != "JK"}:
        for low in range(1, 16 - size):
            row = [rank + suit for rank in PLACES[low : low + size]]
            if len(set(row) - set(cards)) > 1:
                continue  # One wild cannot stand for two cards.
            if sorted(row) == sorted(cards):
                yield low, tuple(row), ()
            for wild in set(filter(is_wild, cards)):
                for index in range(size):
                    placed = (*row[:index], wild, *row[index + 1 :])
                    if wild != row[index] and sorted(placed) == sorted(cards):
                        yield low, placed, (index,)


def may_follow(before, after, added):
    """Whether the cards on the table moved only as they may."""
    low, cards, wilds = before
    now = dict(enumerate(after[1], after[0]))
    for index, card in enumerate(cards):
        place = low + index
        if index not in wilds:
            if card[0] != "2" and now.get(place) != card:
                return False
        elif 0 < index < len(cards) - 1:
            missing = PLACES[place] + cards[index - 1][1]
            if now.get(place) != card and not (now.get(place) == missing and missing in added):
                return False
    return True


def bonus(reading, key):
    low, cards, wilds = reading
    if len(cards) < 7 or key == "quick":
        return 0
    if wilds:
        rows = [len(list(row)) for wild, row in groupby(index in wilds for index in range(len(cards))) if not wild]
        return 150 if key == "burraco" and max(rows) >= 7 else 100
    return 200 if low is None else {13: 500, 14: 1000}.get(len(cards), 200)


def best(readings, key):
    def rank(reading):
        low, cards, wilds = reading
        natural_two = any(card[0] == "2" and index not in wilds for index, card in enumerate(cards))
        return -bonus(reading, key), not natural_two, low or 0, wilds

    return min(readings, key=rank, default=None)


def lay(cards, key):
    return best([*sets(cards, key), *sequences(cards, key)], key)


def extend(before, added, key):
    low, cards, _wilds = before
    if low is None:
        rank = Counter(card[0] for card in cards if not is_wild(card)) or "2"
        return best([reading for reading in sets([*cards, *added], key) if reading[1][0][0] in rank], key)
    return best([after for after in sequences([*cards, *added], key) if may_follow(before, after, added)], key)
