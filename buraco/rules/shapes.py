"""Internal. Every meld that some cards could make, in a form that is quick to search.

A shape names its natural cards and only counts its wilds, since one wild fills a place as well as another.

A supply is what is left to build from: many small counts packed in one integer, so that one subtraction takes a
whole shape out of it. It counts each card, the wilds together, and the sets of each rank that may still be laid.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from buraco.rules.cards import ACE, HIGH_ACE, JOKER, KING, PACK, SUITS, TWO, Card, Cards, card_at
from buraco.rules.melds import RUN_LENGTH, SHORTEST_MELD, Meld
from buraco.rules.modes import Mode, Run

_BITS = 8
_MOST = (1 << (_BITS - 1)) - 1
_PLAIN_CARDS = [card for card in PACK if not card.can_be_wild]
_WILD_CARDS = [JOKER, *(card for card in PACK if card.can_be_wild)]
_RANKS = range(ACE, KING + 1)
_COUNTED = [*_PLAIN_CARDS, *_WILD_CARDS, "wilds", *_RANKS]
_SHIFT = {counted: index * _BITS for index, counted in enumerate(_COUNTED)}
_ONE = {counted: 1 << shift for counted, shift in _SHIFT.items()}
_PLAIN = sum(_MOST * _ONE[card] for card in _PLAIN_CARDS)
_FAMILIES = {family: [card for card in PACK if family in (card.suit, card.rank)] for family in (*SUITS, *_RANKS)}
_GUARDS = sum(one << (_BITS - 1) for one in _ONE.values())
"""Each count's top bit, which is set in a supply. Taking more than there is clears it."""


class Shape(NamedTuple):
    cards: Cards
    wilds: int
    """How many wilds it needs besides `cards`."""
    bonus: int
    family: str | int
    """A sequence's suit, or a set's rank."""
    need: int
    """What it takes out of a supply."""

    @property
    def size(self) -> int:
        return len(self.cards) + self.wilds

    def with_wild(self, wild: Card) -> "Shape":
        """The shape with one of its wilds named."""
        return self._replace(cards=(*self.cards, wild), wilds=self.wilds - 1, need=self.need + _ONE[wild])


def supply_of(cards: Cards, on_table: Iterable[Meld] = ()) -> int:
    """The supply of some cards, for a side that already has the melds `on_table`."""
    taken = {meld.first_natural.rank for meld in on_table if meld.is_set}
    return _GUARDS + _need(cards, 0) + sum(_ONE[rank] for rank in _RANKS if rank not in taken)


def fitting(shapes: Iterable[Shape], supply: int) -> list[Shape]:
    """The shapes that the supply has enough for."""
    return [shape for shape in shapes if (supply - shape.need) & _GUARDS == _GUARDS]


class Catalogue:
    """Shapes, arranged to find quickly which can use up a card. A set of them is a mask, with a bit for each."""

    def __init__(self, shapes: list[Shape], supply: int) -> None:
        self._shapes = shapes
        self._needing_more: dict[int, list[int]] = {}
        """By a count's shift, and then by its value, the shapes that need more than that."""
        for shift in _SHIFT.values():
            needs = [(shape.need >> shift) & _MOST for shape in shapes]
            if any(needs):
                values = range(((supply >> shift) & _MOST) + 1)
                self._needing_more[shift] = [_mask(need > value for need in needs) for value in values]
        self._holding = {
            card: _mask(card in shape.cards for shape in shapes) for card in _PLAIN_CARDS if copies_left(supply, card)
        }

    def narrowest_choice(self, supply: int) -> list[Shape]:
        """The fitting shapes for whichever plain card has the fewest, or all of them if no plain card is left."""
        fit = (1 << len(self._shapes)) - 1
        for shift, needing_more in self._needing_more.items():
            fit &= ~needing_more[(supply >> shift) & _MOST]
        choices = [fit & holding for card, holding in self._holding.items() if (supply >> _SHIFT[card]) & _MOST]
        choice = min(choices, key=int.bit_count, default=fit)
        found = []
        while choice:
            lowest = choice & -choice
            found.append(self._shapes[lowest.bit_length() - 1])
            choice -= lowest
        return found


def _mask(bits: Iterable[bool]) -> int:
    return sum(1 << index for index, bit in enumerate(bits) if bit)


def is_used_up(supply: int) -> bool:
    return not supply & _PLAIN and not wilds_left(supply)


def copies_left(supply: int, card: Card) -> int:
    return _count(supply, card)


def family_size(supply: int, family: str | int) -> int:
    """How many cards are left of a suit, or of a rank."""
    return sum(_count(supply, card) for card in _FAMILIES[family])


def wilds_left(supply: int) -> int:
    """How many wilds no shape needs yet."""
    return _count(supply, "wilds")


def unnamed_wilds(supply: int) -> list[Card]:
    """The wilds that no shape has named, jokers first."""
    return [card for card in _WILD_CARDS for _copy in range(_count(supply, card))]


def filled(shapes: Iterable[Shape], wilds: Sequence[Card]) -> list[Cards]:
    """Each shape's cards, with the wilds handed out in order."""
    remaining = iter(wilds)
    return [(*shape.cards, *[next(remaining) for _place in range(shape.wilds)]) for shape in shapes]


def shapes_in(cards: Cards, mode: Mode, supply: int) -> list[Shape]:
    """Every shape that the cards have enough for."""
    held = Counter(cards)
    found = [shape for rank in _RANKS if mode.allows_set(rank) for shape in _sets(held, rank, mode)]
    if mode.sequences:
        found += [shape for suit in SUITS for shape in _sequences(held, suit, mode)]
    # The same cards may read in several ways, and `lay` chooses the one with the highest bonus.
    by_need = {shape.need: shape for shape in sorted(fitting(found, supply), key=lambda shape: shape.bonus)}
    return list(by_need.values())


def _count(supply: int, counted: Card | str) -> int:
    return (supply >> _SHIFT[counted]) & _MOST


def _need(cards: Cards, wilds: int) -> int:
    all_wilds = wilds + sum(card.can_be_wild for card in cards)
    return sum(_ONE[card] for card in cards) + all_wilds * _ONE["wilds"]


def _sets(held: Counter[Card], rank: int, mode: Mode) -> Iterator[Shape]:
    of_rank = [card_at(rank, suit) for suit in SUITS]
    fewest_naturals = 2 if mode.sequences and rank != TWO else 1  # A lone plain card is read as a sequence.
    only_set = 0 if mode.twin_sets else _ONE[rank]
    for copies in product(*(range(held[card] + 1) for card in of_rank)):
        naturals = tuple(card for card, count in zip(of_rank, copies, strict=True) for _copy in range(count))
        if len(naturals) < fewest_naturals:
            continue
        for wilds in range(max(0, SHORTEST_MELD - len(naturals)), mode.most_wilds + 1):
            meld = Meld(naturals + (JOKER,) * wilds, tuple(range(len(naturals), len(naturals) + wilds)))
            # Only a joker is wild in a set of 2s.
            cards, unnamed = (meld.cards, 0) if rank == TWO else (naturals, wilds)
            yield Shape(cards, unnamed, meld.bonus(mode), rank, _need(cards, unnamed) + only_set)


def _sequences(held: Counter[Card], suit: str, mode: Mode) -> Iterator[Shape]:
    row = tuple(card_at(place, suit) for place in range(ACE, HIGH_ACE + 1))
    for start in range(len(row)):
        for end in range(start + SHORTEST_MELD, len(row) + 1):
            span = row[start:end]
            gaps: list[int | None] = [index for index, card in enumerate(span) if not held[card]]
            if len(gaps) > 1:
                break
            for wild in gaps or [None, *range(len(span))]:
                cards = tuple(card for index, card in enumerate(span) if index != wild)
                if cards.count(row[0]) > 1 and not mode.has_run(Run.ACE_TO_ACE):
                    continue
                wilds = () if wild is None else (wild,)
                bonus = Meld(span, wilds, start + ACE).bonus(mode) if len(span) >= RUN_LENGTH else 0
                yield Shape(cards, len(wilds), bonus, suit, _need(cards, len(wilds)))
