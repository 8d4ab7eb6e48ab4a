"""The viewer's hand, and the buttons that play it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from buraco import rules
from games.options import TableOptions
from games.play.display import turn_log
from games.play.display.highlights import discard_doubt
from games.store import LogEvent

# A hand with more cards than this is drawn more tightly.
_CROWDED = 14


@dataclass(frozen=True)
class HeldCard:
    card: rules.Card
    is_fresh: bool
    is_selected: bool
    doubt: str
    """Why to ask before discarding it, if at all."""


@dataclass(frozen=True)
class ShownHand:
    cards: list[HeldCard]
    other_sort: str
    """The order that the Sort button would change to."""

    @classmethod
    def of(cls, view: rules.View, log: Sequence[LogEvent], selected: rules.Cards, options: TableOptions) -> Self:
        usual_sort = "suit" if view.mode.sequences else "rank"
        if (options.sort or usual_sort) == "rank":
            order, other_sort = rules.by_rank, "suit"
        else:
            order, other_sort = rules.by_suit, "rank"
        fresh = turn_log.fresh_cards(log, view.seat)
        chosen = list(selected)
        cards = [
            HeldCard(
                card,
                is_fresh=_take_out(fresh, card),
                is_selected=_take_out(chosen, card),
                doubt=discard_doubt(card, view),
            )
            for card in sorted(view.hand, key=order)
        ]
        return cls(cards, other_sort)

    @property
    def has_fresh_cards(self) -> bool:
        return any(held.is_fresh for held in self.cards)

    @property
    def is_crowded(self) -> bool:
        return len(self.cards) > _CROWDED


@dataclass(frozen=True)
class TurnButtons:
    may_draw: bool = False
    may_play: bool = False
    may_undo: bool = False
    take: str = ""
    """The value of the button that takes the pile, where there is one."""
    add: str = ""
    """What pressing one of the side's melds does, if anything."""

    @classmethod
    def of(cls, view: rules.View, *, has_draft: bool, must_draw: bool) -> Self:
        """The buttons of the player whose turn it is."""
        if view.phase is rules.Phase.PLAY:
            return cls(may_play=True, may_undo=has_draft, add=rules.Action.ADD)
        may_take = bool(view.pile) and not must_draw
        if may_take and view.mode.pile is rules.Pile.OPEN:
            return cls(may_draw=True, take=rules.Action.TAKE)
        if may_take and view.mode.pile is rules.Pile.CLOSED:
            return cls(may_draw=True, take=rules.Action.TAKE_MELD, add=rules.Action.TAKE_ADD)
        return cls(may_draw=True)


def _take_out(cards: list[rules.Card], card: rules.Card) -> bool:
    """Remove one copy of the card, and say whether there was one. So of two equal cards, only one may be marked."""
    if card not in cards:
        return False
    cards.remove(card)
    return True
