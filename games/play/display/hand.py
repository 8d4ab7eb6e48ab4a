"""The viewer's hand, and the buttons that play it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from django.utils.translation import gettext as _

from buraco import rules
from games.models import Hand
from games.options import TableOptions
from games.play.display import turn_log
from games.play.display.highlights import discard_doubt
from games.play.services.arranging import OWN_ORDER
from games.store import LogEvent


class HeldCard(NamedTuple):
    card: rules.Card
    is_fresh: bool
    is_selected: bool
    doubt: str
    """Why to ask before discarding it, if at all."""


@dataclass(frozen=True)
class ShownHand:
    cards: list[HeldCard]
    is_arranged: bool
    next_sort: str
    """The order that the Sort button would change to."""

    @classmethod
    def of(
        cls, view: rules.View, row: Hand, log: Sequence[LogEvent], selected: rules.Cards, options: TableOptions
    ) -> Self:
        usual, other = ("suit", "rank") if view.mode.sequences else ("rank", "suit")
        sort = options.sort or usual
        ordered = sorted(view.hand, key=rules.by_rank if sort == "rank" else rules.by_suit)
        if row.is_arranged:
            ordered = _as_arranged(ordered, row.arrangement)
        fresh = turn_log.fresh_cards(log, view.seat)
        chosen = list(selected)
        # Of two equal cards, the one that has just come is the later.
        are_fresh = [_take_out(fresh, card) for card in reversed(ordered)][::-1]
        cards = [
            HeldCard(card, is_fresh, is_selected=_take_out(chosen, card), doubt=discard_doubt(card, view))
            for card, is_fresh in zip(ordered, are_fresh, strict=True)
        ]
        # The button goes round: the usual sort, the other, and the player's own order if they have made one.
        following = {usual: other, other: OWN_ORDER if row.arrangement else usual, OWN_ORDER: usual}
        return cls(cards, row.is_arranged, following[OWN_ORDER if row.is_arranged else sort])

    @property
    def next_sort_name(self) -> str:
        return {"suit": _("by suit"), "rank": _("by rank"), OWN_ORDER: _("as you arranged them")}[self.next_sort]


class TurnButtons(NamedTuple):
    may_draw: bool = False
    may_play: bool = False
    may_discard: bool = False
    may_undo: bool = False
    take: str = ""
    """The value of the button that takes the pile, where there is one."""
    add: str = ""
    """What pressing one of the side's melds does, if anything."""

    @classmethod
    def of(cls, view: rules.View, *, has_draft: bool, must_draw: bool) -> Self:
        """The buttons of the player whose turn it is."""
        if view.phase is rules.Phase.PLAY:
            return cls(may_play=True, may_discard=not view.must_meld, may_undo=has_draft, add=rules.Action.ADD)
        may_take = bool(view.pile) and not must_draw
        if may_take and view.mode.pile in (rules.Pile.OPEN, rules.Pile.OPEN_MELD):
            return cls(may_draw=True, take=rules.Action.TAKE)
        if may_take and view.mode.pile is rules.Pile.CLOSED:
            return cls(may_draw=True, take=rules.Action.TAKE_MELD, add=rules.Action.TAKE_ADD)
        return cls(may_draw=True)

    @property
    def pile_button(self) -> str:
        """The id of the button that a tap on the pile presses, if any."""
        if self.may_discard:
            return "discard"
        return "take" if self.take else ""


def _as_arranged(cards: Sequence[rules.Card], arrangement: Sequence[str]) -> list[rules.Card]:
    """Cards that have no place in the arrangement yet go last."""
    unplaced = list(cards)
    placed = [card for card in map(rules.Card, arrangement) if _take_out(unplaced, card)]
    return placed + unplaced


def _take_out(cards: list[rules.Card], card: rules.Card) -> bool:
    """Remove one copy of the card, and say whether there was one. So of two equal cards, only one may be marked."""
    if card not in cards:
        return False
    cards.remove(card)
    return True
