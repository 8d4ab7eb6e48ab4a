"""Reads a table and picks moves, cheaply, because the clients share their cores with the site."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple, Self

from buraco import rules

_LONGEST_HAND_TO_TAKE = 9


class FormMove(NamedTuple):
    action: str
    cards: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join((self.action, *self.cards))


@dataclass(frozen=True)
class ParsedTable:
    version: int
    refresh: str
    """The address from which the page would fetch it again."""
    is_over: bool
    is_polled: bool
    actions: list[str]
    hand: list[str]
    fits: list[tuple[str, str]]
    """Each meld's button, and the cards that light it up."""

    @classmethod
    def read(cls, html: str) -> Self:
        if not (top := re.search(r'<div id="table"[^>]*data-version="(\d+)"[^>]*hx-get="([^"]+)"', html)):
            raise ValueError(f"This is not a table: {html[:200]}")
        buttons = re.findall(r'name="action" value="([^"]+)"([^>]*)>', html)
        return cls(
            version=int(top[1]),
            refresh=top[2],
            is_over='class="ended"' in top[0],
            is_polled="data-waiting" in top[0],
            actions=[action for action, rest in buttons if " disabled" not in rest],
            hand=re.findall(r'name="card" value="(\w+)"', html),
            fits=re.findall(r'value="(add \d+)"[^>]*data-fits="([^"]*)"', html),
        )

    def moves(self, mode: rules.Mode) -> Iterator[FormMove]:
        """Best first: it lays what it can. Some may be refused, near the end of a hand, but never all."""
        if "draw" in self.actions:
            if "take" in self.actions and len(self.hand) <= _LONGEST_HAND_TO_TAKE and self.version % 4 == 0:
                yield FormMove("take")
            yield FormMove("draw")
            return
        for action, cards in self.fits:
            yield from (FormMove(action, (card,)) for card in cards.split()[:1])
        yield from _sequences(self.hand, mode)
        yield from (FormMove("discard", (card,)) for card in sorted(self.hand, key=lambda card: card[0] == "2"))


def _sequences(hand: list[str], mode: rules.Mode) -> Iterator[FormMove]:
    for suit in "shdc":
        for cards in combinations(sorted({card for card in hand if card[1] == suit or card[0] == "2"}), 3):
            if rules.can_lay(rules.parse_cards(" ".join(cards)), mode):
                yield FormMove("meld", cards)
