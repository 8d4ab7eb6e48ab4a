"""The viewer's hand, and the buttons that play it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from buraco import rules
from games.options import TableOptions
from games.play.display import turn_log
from games.play.display.highlights import discard_doubt
from games.store import LogEvent

_CROWDED = 14


@dataclass(frozen=True)
class HeldCard:
    card: rules.Card
    is_fresh: bool
    is_selected: bool
    doubt: str


@dataclass(frozen=True)
class ShownHand:
    cards: list[HeldCard]
    other_sort: str

    @classmethod
    def of(cls, view: rules.View, latest: Sequence[LogEvent], selected: rules.Cards, options: TableOptions) -> Self:
        by_rank = options.sort == "rank" if options.sort else not view.mode.sequences
        fresh, chosen = turn_log.fresh_cards(latest, view.seat), list(selected)
        cards = [
            HeldCard(card, _take_out(fresh, card), _take_out(chosen, card), discard_doubt(card, view))
            for card in sorted(view.hand, key=rules.by_rank if by_rank else rules.by_suit)
        ]
        return cls(cards, "suit" if by_rank else "rank")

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
    def of(cls, view: rules.View, *, has_draft: bool) -> Self:
        """For the player whose turn it is."""
        if view.phase is rules.Phase.PLAY:
            return cls(may_play=True, may_undo=has_draft, add=rules.Action.ADD)
        if view.pile and view.mode.pile is rules.Pile.OPEN:
            return cls(may_draw=True, take=rules.Action.TAKE)
        if view.pile and view.mode.pile is rules.Pile.CLOSED:
            return cls(may_draw=True, take=rules.Action.TAKE_MELD, add=rules.Action.TAKE_ADD)
        return cls(may_draw=True)


def _take_out(cards: list[rules.Card], card: rules.Card) -> bool:
    """Marks one copy of a card for each time that it is listed."""
    if found := card in cards:
        cards.remove(card)
    return found
