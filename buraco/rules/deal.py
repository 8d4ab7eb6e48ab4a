"""The whole state of a deal, hidden cards included."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice
from typing import Self

from buraco.i18n import gettext as _
from buraco.rules.cards import Card, Cards
from buraco.rules.melds import Meld
from buraco.rules.modes import Mode
from buraco.rules.sides import side_of

NOT_VULNERABLE = (False, False)


class Phase(StrEnum):
    DRAW = "draw"
    PLAY = "play"


class Ending(StrEnum):
    CLOSED = "closed"
    STOCK = "stock"


def check_table_size(mode: Mode, players: int) -> None:
    """Raise `ValueError` unless the mode seats this many."""
    if players not in mode.table_sizes:
        sizes = _(" or ").join(map(str, mode.table_sizes))
        raise ValueError(_("%(mode)s is played by %(sizes)s players.") % {"mode": mode.name, "sizes": sizes})


@dataclass(frozen=True, slots=True, kw_only=True)
class Deal:
    """A deal at one moment. It is immutable: `play` returns a new one. Show players a `View`, never this."""

    mode: Mode
    hands: tuple[Cards, ...]
    stock: Cards
    """Next card first."""
    turn: int = 0
    """The seat to move, or the last mover once the deal has ended."""
    phase: Phase = Phase.DRAW
    melds: tuple[tuple[Meld, ...], ...] = ((), ())
    """For each side."""
    pile: Cards = ()
    """Top card last."""
    pots: tuple[Cards, ...] = ()
    pot_taken: tuple[bool, ...] = (False, False)
    """For each side."""
    pot_unused: frozenset[int] = frozenset()
    """The seats that picked up a pot with a discard and have not played since."""
    barred: Card | None = None
    """The lone card just taken from the pile, which may not be discarded this turn."""
    idle_takes: int = 0
    """Turns in a row that took the pile and melded nothing."""
    ended: Ending | None = None
    vulnerable: tuple[bool, ...] = NOT_VULNERABLE
    """For each side. It matters only where the mode has an `opening`."""
    must_meld: bool = False
    """True from the take of an `open-meld` pile until the taker puts a card down."""

    @classmethod
    def from_deck(
        cls, mode: Mode, deck: Cards, players: int = 2, starter: int = 0, vulnerable: Sequence[bool] = NOT_VULNERABLE
    ) -> Self:
        """Deal a shuffled pack: the starter's hand, each following seat's, the pots, any up card, and the stock."""
        check_table_size(mode, players)
        if starter not in range(players):
            raise ValueError(_("The starter must be a seat from 0 to %(last)s.") % {"last": players - 1})
        cards = iter(deck)
        packets = [tuple(islice(cards, mode.hand_size)) for _packet in range(players + mode.pots)]
        hands = tuple(packets[(seat - starter) % players] for seat in range(players))
        pots = tuple(packets[players:])
        pile = tuple(islice(cards, 1 if mode.up_card else 0))
        return cls(
            mode=mode, hands=hands, pots=pots, pile=pile, stock=tuple(cards), turn=starter, vulnerable=tuple(vulnerable)
        )

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def side(self) -> int:
        """The side to move."""
        return side_of(self.turn)

    @property
    def hand(self) -> Cards:
        """The hand of the seat to move."""
        return self.hands[self.turn]

    def all_cards(self) -> list[Card]:
        """Every card in the deal, wherever it lies."""
        melded = (meld.cards for melds in self.melds for meld in melds)
        return [card for cards in (*self.hands, *self.pots, *melded, self.stock, self.pile) for card in cards]
