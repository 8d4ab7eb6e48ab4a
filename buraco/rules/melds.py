"""A meld as it lies on the table, and what it is worth."""

from dataclasses import dataclass

from buraco.rules.cards import JOKER, Card, Cards, card_at, format_cards
from buraco.rules.modes import Mode, Run

SHORTEST_MELD = 3
RUN_LENGTH = 7

_CLEAN_SEQUENCE_BY_LENGTH = {13: Run.ROYAL, 14: Run.ACE_TO_ACE}


@dataclass(frozen=True, slots=True)
class Meld:
    """A set or a sequence on the table. Make one with `lay` or `extend`, which check the rules."""

    cards: Cards
    """A sequence runs low to high with the wild in its place. A set has its wilds last."""
    wilds: tuple[int, ...]
    """The indexes of the cards that stand for another."""
    low: int | None = None
    """The place of a sequence's first card, 1 being a low ace. None for a set."""

    def __str__(self) -> str:
        return format_cards(self.cards)

    def __repr__(self) -> str:
        return f"<Meld {self}>"

    def __len__(self) -> int:
        return len(self.cards)

    @classmethod
    def as_placed(cls, cards: Cards, mode: Mode) -> "Meld":
        """Rebuild a meld from its `cards`. Their order says everything, and no rule is checked."""
        plain = [(index, card) for index, card in enumerate(cards) if not card.can_be_wild]
        if not plain:  # A set of 2s.
            return cls(cards, tuple(index for index, card in enumerate(cards) if card is JOKER))
        ranks = {card.rank for _index, card in plain}
        shares_a_rank = len(plain) > 1 and len(ranks) == 1
        if shares_a_rank or not mode.sequences:
            return cls(cards, tuple(index for index, card in enumerate(cards) if card.can_be_wild))
        anchor_index, anchor = plain[0]
        low = anchor.rank - anchor_index
        wilds = tuple(index for index, card in enumerate(cards) if card is not card_at(low + index, anchor.suit))
        return cls(cards, wilds, low)

    @property
    def is_set(self) -> bool:
        return self.low is None

    @property
    def first_natural(self) -> Card:
        """A card with the set's rank or the sequence's suit."""
        starts_with_wild = 0 in self.wilds
        return self.cards[1] if starts_with_wild else self.cards[0]

    def could_hold(self, card: Card) -> bool:
        """Whether the card is wild, or has the set's rank or the sequence's suit. It may still not fit."""
        if card.can_be_wild:
            return True
        if self.is_set:
            return card.rank == self.first_natural.rank
        return card.suit == self.first_natural.suit

    def stands_for(self, index: int) -> Card | None:
        """The card whose place a sequence's wild holds. None for a natural, and in a set."""
        if self.low is None or index not in self.wilds:
            return None
        return card_at(self.low + index, self.first_natural.suit)

    def run(self, mode: Mode) -> Run | None:
        """The kind of run that the meld is, or None if it earns no bonus."""
        if len(self) < RUN_LENGTH or not mode.run_bonuses:
            return None
        if self.wilds:
            half_clean = mode.has_run(Run.HALF_CLEAN) and self._longest_natural_row() >= RUN_LENGTH
            return Run.HALF_CLEAN if half_clean else Run.DIRTY
        if self.is_set:
            return Run.CLEAN
        special = _CLEAN_SEQUENCE_BY_LENGTH.get(len(self))
        return special if special and mode.has_run(special) else Run.CLEAN

    def bonus(self, mode: Mode) -> int:
        return mode.bonus(self.run(mode))

    def card_points(self, mode: Mode) -> int:
        return sum(map(mode.value, self.cards))

    def points(self, mode: Mode) -> int:
        """The cards' values and the run bonus."""
        return self.card_points(mode) + self.bonus(mode)

    def _longest_natural_row(self) -> int:
        before_wild = self.wilds[0]
        after_wild = len(self) - 1 - self.wilds[-1]
        return max(before_wild, after_wild)
