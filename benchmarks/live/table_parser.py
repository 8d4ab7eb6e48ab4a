"""Reads a table and picks moves, cheaply, because the clients share their cores with the site."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple, Self

from buraco import rules

_LONGEST_HAND_TO_TAKE = 9
_TAKE_ONE_TURN_IN = 4
_SHORTEST_MELD = 3


class FormMove(NamedTuple):
    """A move as the table's form sends it: the button, and the cards that are ticked."""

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
    pause: str
    """Names the turn in which the player can spare a moment for an offer, if they can."""
    actions: list[str]
    hand: list[str]
    fits: list[tuple[str, str]]
    """Each meld's button, and the cards that light it up."""

    @classmethod
    def read(cls, html: str) -> Self:
        top = re.search(r'<div\s+id="table"[^>]*data-version="(\d+)"[^>]*hx-get="([^"]+)"', html)
        if not top:
            raise ValueError(f"This is not a table: {html[:200]}")
        buttons = re.findall(r'name="action"\s+value="([^"]+)"([^>]*)>', html)
        pause = re.search(r'data-pause="([^"]+)"', top[0])
        return cls(
            version=int(top[1]),
            refresh=top[2],
            is_over='class="ended"' in top[0],
            is_polled="data-waiting" in top[0],
            pause=pause[1] if pause else "",
            actions=[action for action, rest in buttons if "disabled" not in rest],
            hand=re.findall(r'name="card"\s+value="(\w+)"', html),
            fits=re.findall(r'value="(add \d+)"[^>]*data-fits="([^"]*)"', html),
        )

    def moves(self, mode: rules.Mode) -> Iterator[FormMove]:
        """Moves to try, best first. Some may be refused, near the end of a hand, but never all."""
        if "draw" in self.actions:
            wants_pile = len(self.hand) <= _LONGEST_HAND_TO_TAKE and self.version % _TAKE_ONE_TURN_IN == 0
            if wants_pile and "take" in self.actions:
                yield FormMove("take")
            yield FormMove("draw")
            return
        for action, listed in self.fits:
            if cards := listed.split():
                yield FormMove(action, (cards[0],))
        yield from _sequences(self.hand, mode)
        for card in sorted(self.hand, key=_is_two):  # Twos are wild, so they go last.
            yield FormMove("discard", (card,))


def _sequences(hand: list[str], mode: rules.Mode) -> Iterator[FormMove]:
    for suit in "shdc":
        candidates = {card for card in hand if card.endswith(suit) or _is_two(card)}
        for cards in combinations(sorted(candidates), _SHORTEST_MELD):
            if rules.can_lay(rules.parse_cards(" ".join(cards)), mode):
                yield FormMove("meld", cards)


def _is_two(card: str) -> bool:
    return card.startswith("2")
