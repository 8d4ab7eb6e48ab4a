"""Builds a mode's `ModeTables` by asking the real rules about every meld, so that the kernel knows none of its own."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement, permutations
from typing import NamedTuple, Self

import numpy as np

from buraco.bots.kernel.layout import CARDS, LANE, NO_MELD, ModeTables
from buraco.rules import JOKER, Card, ClosingRun, IllegalMoveError, Meld, Mode, Pile, extend, has_closing_run, lay
from buraco.rules.cards import ACE, HIGH_ACE, KING, PACK, SUITS, TWO, card_at
from buraco.rules.melds import SHORTEST_MELD

CODES = {card: LANE * SUITS.index(card.suit) + card.rank for card in PACK}
BY_CODE = {code: card for card, code in CODES.items()} | dict.fromkeys(range(0, CARDS, LANE), JOKER)

_COPIES_OF_A_RANK = 8
_WILDS = [code for code, card in BY_CODE.items() if card.can_be_wild]


class _Shape(NamedTuple):
    """All that tells two melds apart, but for a sequence's suit."""

    size: int
    wilds: tuple[int, ...]
    low: int | None
    rank: int
    """Of a set."""
    wild_is_own_two: bool

    @classmethod
    def of(cls, meld: Meld) -> Self:
        kin = meld.first_natural
        if meld.is_set:
            return cls(len(meld), meld.wilds, None, kin.rank, False)
        return cls(len(meld), meld.wilds, meld.low, 0, any(meld.cards[at].suit == kin.suit for at in meld.wilds))


class Rulebook:
    """A sequence's four suits have consecutive numbers, and only spades are put to the real rules."""

    def __init__(self, mode: Mode) -> None:
        self.mode, self.rules = mode, ModeTables.blank()
        self._numbers: dict[_Shape, int] = {}
        examples, number = [*_sets(mode), *_sequences(mode)], NO_MELD + 1
        for meld in examples:
            self._numbers[_Shape.of(meld)] = number
            number += 1 if meld.is_set else len(SUITS)
        self._describe_mode()
        self._describe_melds(examples)
        self._describe_additions(examples)
        self._describe_new_melds()

    def number(self, meld: Meld) -> int:
        return self._numbers[_Shape.of(meld)] + (0 if meld.is_set else SUITS.index(meld.first_natural.suit))

    def _describe_mode(self) -> None:
        mode, rules = self.mode, self.rules
        rules.pile_is_open, rules.pile_is_closed = mode.pile is Pile.OPEN, mode.pile is Pile.CLOSED
        rules.has_closing, rules.needs_clean_run = bool(mode.closing_run), mode.closing_run is ClosingRun.CLEAN
        for name in ("sets", "close_by_melding", "last_draw_ends_deal", "cards_drawn", "closing_bonus", "pot_penalty"):
            setattr(rules, name, getattr(mode, name))
        rules.value[list(BY_CODE)] = [mode.value(card) for card in BY_CODE.values()]

    def _describe_melds(self, examples: list[Meld]) -> None:
        rules, mode = self.rules, self.mode
        suits = [1 if meld.is_set else len(SUITS) for meld in examples]
        shifts = np.concatenate([LANE * np.arange(count) for count in suits])
        for column, values in (
            (rules.length, [len(meld) for meld in examples]),
            (rules.wilds, [len(meld.wilds) for meld in examples]),
            (rules.bonus, [meld.bonus(mode) for meld in examples]),
            (rules.is_set, [meld.is_set for meld in examples]),
            (rules.lets_close, [has_closing_run([meld], mode) for meld in examples]),
            (rules.cards_to_clean, [_cards_to_clean(meld) for meld in examples]),
            (rules.near, [_beyond_the_ends(meld, 2) for meld in examples]),
            (rules.far, [_beyond_the_ends(meld, 3) for meld in examples]),
        ):
            column[1 : 1 + len(shifts)] = np.repeat(values, suits)
        rules.near[1 : 1 + len(shifts)] <<= shifts
        rules.far[1 : 1 + len(shifts)] <<= shifts

    def _describe_additions(self, examples: list[Meld]) -> None:
        rules, after = self.rules, self.rules.after
        for meld in examples:
            number, kin = self.number(meld), meld.first_natural
            after[number, _WILDS] = self._extended(meld, JOKER)
            if meld.is_set:
                after[number, kin.rank :: LANE] = self._extended(meld, kin)
                continue
            for card in _within_reach(meld):
                after[number, CODES[card]] = self._extended(meld, card)
        spades = np.array([self.number(meld) for meld in examples if not meld.is_set], int)
        for suit in range(1, len(SUITS)):
            turned = np.roll(after[spades], suit * LANE, axis=1)
            after[spades + suit] = np.where(turned == NO_MELD, NO_MELD, turned + suit)

        bits, adds_a_wild = 1 << np.arange(CARDS), rules.wilds[after] > rules.wilds[:, np.newaxis]
        rules.fits[:] = ((after != NO_MELD) & ~adds_a_wild) @ bits
        rules.dirties[:] = adds_a_wild @ bits

    def _describe_new_melds(self) -> None:
        laid = self.rules.laid
        rows = [[card_at(low + step, suit) for step in range(3)] for suit in SUITS for low in range(ACE, KING)]
        ranks = [[card_at(rank, suit) for suit in SUITS] for rank in range(ACE, HIGH_ACE)]
        wilds = {BY_CODE[code] for code in _WILDS}
        groups = (sorted({*kin, *wilds}) for kin in rows * self.mode.sequences + ranks * self.mode.sets)
        for cards in {cards for group in groups for cards in combinations_with_replacement(group, SHORTEST_MELD)}:
            try:
                number = self.number(lay(cards, self.mode))
            except IllegalMoveError:
                continue
            for codes in permutations(slice(0, CARDS, LANE) if card is JOKER else CODES[card] for card in cards):
                laid[codes] = number

    def _extended(self, meld: Meld, card: Card) -> int:
        try:
            return self._numbers.get(_Shape.of(extend(meld, (card,), self.mode)), NO_MELD)
        except IllegalMoveError:
            return NO_MELD


@cache
def rulebook(mode: Mode) -> Rulebook:
    return Rulebook(mode)


def _sets(mode: Mode) -> Iterator[Meld]:
    for rank in range(ACE, HIGH_ACE):
        if mode.sets_of_twos if rank == TWO else mode.sets:
            for wilds in range(mode.most_wilds + 1):
                for naturals in range(SHORTEST_MELD - wilds, _COPIES_OF_A_RANK + 1):
                    yield lay((card_at(rank, SUITS[0]),) * naturals + (JOKER,) * wilds, mode)


def _sequences(mode: Mode) -> Iterator[Meld]:
    own_two = card_at(TWO, SUITS[0])
    for low in range(ACE, KING) if mode.sequences else ():
        for high in range(low + SHORTEST_MELD - 1, HIGH_ACE + 1):
            cards = tuple(card_at(place, SUITS[0]) for place in range(low, high + 1))
            yield Meld(cards, (), low)
            for index, card in enumerate(cards):
                for wild in (JOKER, own_two):
                    if wild is not card:
                        yield Meld((*cards[:index], wild, *cards[index + 1 :]), (index,), low)


def _within_reach(sequence: Meld) -> set[Card]:
    low = sequence.low or ACE
    high = low + len(sequence) - 1
    places = (TWO, low - 2, low - 1, high + 1, high + 2, *(low + index for index in sequence.wilds))
    return {card_at(place, SUITS[0]) for place in places if ACE <= place <= HIGH_ACE}


def _beyond_the_ends(meld: Meld, steps: int) -> int:
    """A mask of the spades that lie so many steps past the ends of a sequence."""
    if meld.low is None:
        return 0
    places = (meld.low - steps, meld.low + len(meld) - 1 + steps)
    return sum({1 << CODES[card_at(place, SUITS[0])] for place in places if ACE <= place <= HIGH_ACE and place != TWO})


def _cards_to_clean(meld: Meld) -> int:
    if meld.low is None or not _Shape.of(meld).wild_is_own_two:
        return 0
    return max(meld.low - TWO - 1, 0) + (meld.wilds[0] < len(meld) - 1) or 1
