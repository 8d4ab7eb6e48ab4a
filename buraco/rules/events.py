"""What a move did. Events are stored with a game, so their names and keys never change."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Self

from buraco.rules.cards import Cards, format_cards, parse_cards
from buraco.rules.modes import Run


class EventKind(StrEnum):
    DREW = "drew"
    TOOK = "took"
    LAID = "laid"
    ADDED = "added"
    DISCARDED = "discarded"
    PICKED_UP_POT = "picked-up-pot"
    POT_BECAME_STOCK = "pot-became-stock"
    CLOSED = "closed"
    STOCK_RAN_OUT = "stock-ran-out"


@dataclass(frozen=True, slots=True)
class Event:
    kind: EventKind
    seat: int
    cards: Cards = ()
    """The cards that everyone saw."""
    secret: Cards = ()
    """The cards that only `seat` saw go into its hand."""
    count: int = 0
    """How many cards were drawn, taken or picked up, or were left in a stock that ended the deal."""
    meld: int | None = None
    run: Run | None = None
    """The kind of run that the meld has just become, if that changed."""

    def seen_by(self, seat: int | None) -> Self:
        """The event as a seat, or a spectator, may know it."""
        return self if seat == self.seat else replace(self, secret=())

    def to_json(self) -> dict[str, Any]:
        return {
            "kind": self.kind,
            "seat": self.seat,
            "cards": format_cards(self.cards),
            "secret": format_cards(self.secret),
            "count": self.count,
            "meld": self.meld,
            "run": self.run,
        }

    @classmethod
    def from_json(cls, values: Mapping[str, Any]) -> Self:
        return cls(
            kind=EventKind(values["kind"]),
            seat=values["seat"],
            cards=parse_cards(values["cards"]),
            secret=parse_cards(values["secret"]),
            count=values["count"],
            meld=values["meld"],
            run=Run(values["run"]) if values["run"] else None,
        )
