"""Fills a mode's `RuleTables` by asking the real rules about every meld, so the kernel has no meld rules of its own."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement, permutations
from typing import NamedTuple, Self

import numpy as np

from buraco.bots.kernel.layout import CARD_CODES, LANE, NO_MELD, RuleTables
from buraco.rules import JOKER, Card, ClosingRun, IllegalMoveError, Meld, Mode, Pile, extend, has_closing_run, lay
from buraco.rules.cards import ACE, HIGH_ACE, KING, PACK, SUITS, TWO, card_at
from buraco.rules.melds import SHORTEST_MELD
from buraco.rules.modes import NoPot, StockEnd, UnusedPot, allows_closing, only_cards_score

JOKER_CODES = range(0, CARD_CODES, LANE)
CODES = {card: LANE * SUITS.index(card.suit) + card.rank for card in PACK}
"""The kernel's number for each card but the joker, which has four."""
BY_CODE = {code: card for card, code in CODES.items()} | dict.fromkeys(JOKER_CODES, JOKER)

_SPADES = SUITS[0]
_COPIES_OF_A_RANK = 2 * len(SUITS)
_WILD_CODES = [code for code, card in BY_CODE.items() if card.can_be_wild]
_FIRST_MELD = NO_MELD + 1
_RULEBOOKS_KEPT = 32
"""Each takes over a megabyte, and players can make up any number of rule sets."""


class _Shape(NamedTuple):
    """All that tells two melds apart, except for a sequence's suit."""

    size: int
    wilds: tuple[int, ...]
    low: int | None
    set_rank: int | None
    wild_is_own_two: bool

    @classmethod
    def of(cls, meld: Meld) -> Self:
        natural = meld.first_natural
        if meld.is_set:
            return cls(len(meld), meld.wilds, None, natural.rank, wild_is_own_two=False)
        wild_is_own_two = any(meld.cards[index].suit == natural.suit for index in meld.wilds)
        return cls(len(meld), meld.wilds, meld.low, None, wild_is_own_two)


class Rulebook:
    """A mode's tables, and the number that each meld has in them.

    A sequence has four consecutive numbers, one for each suit. Only the one in spades is put to the real rules, and
    the answers are copied to the other three.
    """

    def __init__(self, mode: Mode) -> None:
        self.mode = mode
        self.rules = RuleTables.blank()
        examples = [*_every_set(mode), *_every_spade_sequence(mode)]
        self._numbers: dict[_Shape, int] = {}
        number = _FIRST_MELD
        for meld in examples:
            self._numbers[_Shape.of(meld)] = number
            number += _numbers_taken(meld)
        self._fill_mode()
        self._fill_meld_facts(examples)
        self._fill_additions(examples)
        self._fill_fitting_cards()
        self._fill_new_melds()

    def number(self, meld: Meld) -> int:
        first = self._numbers[_Shape.of(meld)]
        if meld.is_set:
            return first
        return first + SUITS.index(meld.first_natural.suit)

    def _fill_mode(self) -> None:
        mode = self.mode
        rules = self.rules
        rules.pile_is_open = mode.pile in (Pile.OPEN, Pile.OPEN_MELD)
        rules.pile_is_closed = mode.pile is Pile.CLOSED
        rules.take_obliges_meld = mode.pile is Pile.OPEN_MELD
        rules.set_cards = sum(1 << code for card, code in CODES.items() if mode.allows_set(card.rank))
        rules.allows_closing = allows_closing(mode)
        rules.only_cards_score = only_cards_score(mode)
        rules.needs_clean_run = mode.closing_run is ClosingRun.CLEAN
        rules.close_by_melding = mode.close_by_melding
        rules.close_on_wild = mode.close_on_wild
        rules.last_draw_ends_deal = mode.last_draw_ends_deal
        rules.pots_refill_stock = mode.stock_end is StockEnd.REFILL
        rules.undrawn_cards = mode.stock_end.cards_never_drawn
        rules.cards_drawn = mode.cards_drawn
        rules.closing_bonus = mode.closing_bonus
        rules.pot_penalty = mode.pot_penalty
        rules.waives_pot_penalty = mode.no_pot is NoPot.UNLESS_NEITHER
        rules.unused_pot_costs_cards = mode.unused_pot is UnusedPot.CARDS
        for code, card in BY_CODE.items():
            rules.value[code] = mode.value(card)

    def _fill_meld_facts(self, examples: list[Meld]) -> None:
        rules = self.rules
        copies = [_numbers_taken(meld) for meld in examples]
        numbers = slice(_FIRST_MELD, _FIRST_MELD + sum(copies))
        for column, values in (
            (rules.length, [len(meld) for meld in examples]),
            (rules.wilds, [len(meld.wilds) for meld in examples]),
            (rules.bonus, [meld.bonus(self.mode) for meld in examples]),
            (rules.is_set, [meld.is_set for meld in examples]),
            (rules.sole_rank, [_sole_rank(meld, self.mode) for meld in examples]),
            (rules.lets_close, [has_closing_run([meld], self.mode) for meld in examples]),
            (rules.cards_to_clean, [_cards_to_clean(meld) for meld in examples]),
            (rules.near, [_beyond_the_ends(meld, 2) for meld in examples]),
            (rules.far, [_beyond_the_ends(meld, 3) for meld in examples]),
            (rules.clean_cards, [_clean_cards(meld) for meld in examples]),
        ):
            column[numbers] = np.repeat(values, copies)
        # These three are masks of spades, so each copy moves to its own suit's lane.
        shifts = np.concatenate([LANE * np.arange(count) for count in copies])
        rules.near[numbers] <<= shifts
        rules.far[numbers] <<= shifts
        rules.clean_cards[numbers] <<= shifts

    def _fill_additions(self, examples: list[Meld]) -> None:
        after = self.rules.after
        for meld in examples:
            number = self.number(meld)
            # Any wild does what a joker does. The lines below correct that for a 2 which may be natural.
            after[number, _WILD_CODES] = self._number_with(meld, JOKER)
            if meld.is_set:
                natural = meld.first_natural
                after[number, natural.rank :: LANE] = self._number_with(meld, natural)
            else:
                for card in _spades_within_reach(meld):
                    after[number, CODES[card]] = self._number_with(meld, card)

        spades = np.array([self.number(meld) for meld in examples if not meld.is_set], int)
        for suit in range(1, len(SUITS)):
            rotated = np.roll(after[spades], suit * LANE, axis=1)
            after[spades + suit] = np.where(rotated == NO_MELD, NO_MELD, rotated + suit)

    def _fill_fitting_cards(self) -> None:
        rules = self.rules
        can_be_added = rules.after != NO_MELD
        adds_a_wild = rules.wilds[rules.after] > rules.wilds[:, np.newaxis]
        # Multiplying a row of flags by each card's bit turns it into a mask.
        bits = 1 << np.arange(CARD_CODES)
        rules.fits[:] = (can_be_added & ~adds_a_wild) @ bits
        rules.dirties[:] = adds_a_wild @ bits

    def _fill_new_melds(self) -> None:
        laid = self.rules.laid
        any_joker = slice(0, CARD_CODES, LANE)
        for cards in _possible_new_melds(self.mode):
            try:
                number = self.number(lay(cards, self.mode))
            except IllegalMoveError:
                continue
            codes = [any_joker if card is JOKER else CODES[card] for card in cards]
            for order in permutations(codes):
                laid[order] = number

    def _number_with(self, meld: Meld, card: Card) -> int:
        """The number of the meld with the card added, or `NO_MELD`."""
        try:
            longer = extend(meld, (card,), self.mode)
        except IllegalMoveError:
            return NO_MELD
        return self._numbers.get(_Shape.of(longer), NO_MELD)


@lru_cache(_RULEBOOKS_KEPT)
def rulebook(mode: Mode) -> Rulebook:
    return Rulebook(mode)


def _numbers_taken(meld: Meld) -> int:
    return 1 if meld.is_set else len(SUITS)


def _sole_rank(meld: Meld, mode: Mode) -> int:
    return 1 << meld.first_natural.rank if meld.is_set and not mode.twin_sets else 0


def _every_set(mode: Mode) -> Iterator[Meld]:
    for rank in range(ACE, KING + 1):
        if not mode.allows_set(rank):
            continue
        for wilds in range(mode.most_wilds + 1):
            for naturals in range(SHORTEST_MELD - wilds, _COPIES_OF_A_RANK + 1):
                yield lay((card_at(rank, _SPADES),) * naturals + (JOKER,) * wilds, mode)


def _every_spade_sequence(mode: Mode) -> Iterator[Meld]:
    """Each stretch of spades: clean, and with a joker or the 2 of spades in place of each card."""
    if not mode.sequences:
        return
    own_two = card_at(TWO, _SPADES)
    for low in range(ACE, KING):
        for high in range(low + SHORTEST_MELD - 1, HIGH_ACE + 1):
            cards = tuple(card_at(place, _SPADES) for place in range(low, high + 1))
            yield Meld(cards, (), low)
            for index, card in enumerate(cards):
                for wild in (JOKER, own_two):
                    if wild is not card:
                        yield Meld((*cards[:index], wild, *cards[index + 1 :]), (index,), low)


def _possible_new_melds(mode: Mode) -> set[tuple[Card, ...]]:
    """Every three cards that are wild or come from one short row or one rank. Not all of them make a meld."""
    groups: list[list[Card]] = []
    if mode.sequences:
        for suit in SUITS:
            groups += [[card_at(low + step, suit) for step in range(SHORTEST_MELD)] for low in range(ACE, KING)]
    groups += [[card_at(rank, suit) for suit in SUITS] for rank in range(ACE, KING + 1) if mode.allows_set(rank)]
    wilds = {BY_CODE[code] for code in _WILD_CODES}
    choices: set[tuple[Card, ...]] = set()
    for group in groups:
        choices.update(combinations_with_replacement(sorted({*group, *wilds}), SHORTEST_MELD))
    return choices


def _spades_within_reach(sequence: Meld) -> set[Card]:
    """The only spades that might go on a sequence: the 2, the two beyond each end, and what its wild stands for."""
    low = sequence.low or ACE
    high = low + len(sequence) - 1
    places = [TWO, low - 2, low - 1, high + 1, high + 2]
    places += [low + index for index in sequence.wilds]
    return {card_at(place, _SPADES) for place in places if ACE <= place <= HIGH_ACE}


def _beyond_the_ends(meld: Meld, distance: int) -> int:
    """A mask of the plain spades that lie this far past the ends of a sequence."""
    if meld.low is None:
        return 0
    high = meld.low + len(meld) - 1
    mask = 0
    for place in (meld.low - distance, high + distance):
        if ACE <= place <= HIGH_ACE and place != TWO:
            mask |= 1 << CODES[card_at(place, _SPADES)]
    return mask


def _clean_cards(meld: Meld) -> int:
    return 0 if meld.is_set or meld.wilds else sum({1 << CODES[card] for card in meld.cards})


def _cards_to_clean(meld: Meld) -> int:
    """About how many more cards would let a sequence's wild, the suit's own 2, move to its natural place."""
    if meld.low is None or not _Shape.of(meld).wild_is_own_two:
        return 0
    needed = max(meld.low - TWO - 1, 0)  # Those between the 2's place and the first card.
    if meld.wilds[0] < len(meld) - 1:
        needed += 1  # The card that the 2 stands for. At the top end, it leaves no hole.
    return max(needed, 1)
