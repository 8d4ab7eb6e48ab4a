"""Cards and their notation."""

from collections.abc import Iterable
from typing import TypeAlias

from buraco.i18n import gettext as _
from buraco.rules.errors import NotationError, quote

RANKS = "A23456789TJQK"
SUITS = "shcd"  # Colours alternate, so that a sorted hand is easy to read.
ACE, TWO, KING, HIGH_ACE = 1, 2, 13, 14
_JOKER_RANK = 0

_SYMBOLS = {"s": "♠", "h": "♥", "d": "♦", "c": "♣"}
# Phones put a variation selector after a suit symbol.
_TO_LETTERS = str.maketrans("♠♥♦♣♤♡♢♧", "shdcshdc", "\ufe0e\ufe0f")


class Card(str):  # noqa: SLOT000 - the 53 instances carry attributes
    """A card, which is also its own notation: `Card("10♥") == "Th"`."""

    rank: int
    """1 for an ace to 13 for a king, and 0 for a joker."""
    suit: str
    """One of `s h d c`, and empty for a joker."""
    can_be_wild: bool
    """True of jokers and 2s."""

    def __new__(cls, text: str) -> "Card":
        card = _BY_SPELLING.get(text)
        if card is None:
            card = _BY_SPELLING.get(text.strip().translate(_TO_LETTERS).lower())
        if card is None:
            message = _("%(text)s is not a card. Write a rank and a suit, such as 7h or Ts, or JK for a joker.")
            raise NotationError(message % {"text": quote(text)})
        return card

    @property
    def rank_label(self) -> str:
        """The rank as it is printed on the card."""
        return "JK" if self is JOKER else self[0].replace("T", "10")

    @property
    def label(self) -> str:
        """The card for a person to read, such as `10♥`."""
        return _("Joker") if self is JOKER else self.rank_label + _SYMBOLS[self.suit]


Cards: TypeAlias = tuple[Card, ...]


def _make(text: str, rank: int, suit: str) -> Card:
    """Create a card's one instance. `Card(text)` only looks it up, so cards can be compared with `is`."""
    card = str.__new__(Card, text)
    card.rank = rank
    card.suit = suit
    card.can_be_wild = rank in (_JOKER_RANK, TWO)
    return card


JOKER = _make("JK", _JOKER_RANK, "")
PACK: Cards = tuple(_make(letter + suit, rank, suit) for suit in SUITS for rank, letter in enumerate(RANKS, 1))


def _spellings(card: Card) -> set[str]:
    lower_case = card.lower()
    return {str(card), lower_case, lower_case.replace("t", "10")}


_BY_SPELLING = {spelling: card for card in (*PACK, JOKER) for spelling in _spellings(card)}
_BY_SPELLING["joker"] = JOKER


def card_at(place: int, suit: str) -> Card:
    """The card that belongs at a place in a sequence, from 1 (a low ace) to 14 (a high one)."""
    letter = RANKS[(place - ACE) % len(RANKS)]
    return _BY_SPELLING[letter + suit]


def words(text: str) -> list[str]:
    return text.replace(",", " ").split()


def parse_cards(text: str) -> Cards:
    """Read a list of cards, in any letter case, separated by spaces or commas."""
    # Looking a word up first is much faster than calling `Card`, and a file may hold millions.
    return tuple([_BY_SPELLING.get(word) or Card(word) for word in words(text)])


def format_cards(cards: Iterable[Card]) -> str:
    return " ".join(cards)


def label_cards(cards: Iterable[Card]) -> str:
    return " ".join(card.label for card in cards)


def by_suit(card: Card) -> tuple[bool, int, int]:
    """A sort key: suit by suit with aces high, and the wilds last."""
    return _SUIT_ORDER[card]


def by_rank(card: Card) -> tuple[bool, int, int]:
    """A sort key: rank by rank with aces high, and the wilds last."""
    suit, height = _suit_and_height(card)
    return card.can_be_wild, height, suit


def _suit_and_height(card: Card) -> tuple[int, int]:
    if card is JOKER:
        return len(SUITS), HIGH_ACE
    height = HIGH_ACE if card.rank == ACE else card.rank
    return SUITS.index(card.suit), height


_SUIT_ORDER = {card: (card.can_be_wild, *_suit_and_height(card)) for card in (*PACK, JOKER)}
