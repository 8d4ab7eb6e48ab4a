"""A game as a small table: the faces around it, and what a glance at its deal would show."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple, Self

from buraco import rules
from games.display.places import around
from games.models import Seat
from games.selectors import Glimpse

_MOST_IN_A_SPREAD = 12  # miniature.css can spread this many cards.


class PlacedSeat(NamedTuple):
    seat: Seat
    place: str
    is_to_move: bool


@dataclass(frozen=True)
class ShownGlimpse:
    deal: int
    stock_size: int
    top: rules.Card | None
    """The top card of the pile, which every mode shows."""
    thrower: Seat | None
    """Who discarded the top card. None if it was turned up, or played for someone who was late."""
    hand: list[rules.Card]
    """The first of the viewer's own cards."""

    @classmethod
    def of(cls, glimpse: Glimpse, seats: list[Seat], viewer: Seat) -> Self:
        drafted = Counter(card for text in viewer.draft for card in rules.parse_move(text).all_cards)
        held = sorted((Counter(glimpse.hand) - drafted).elements(), key=rules.by_suit)
        thrower = seats[glimpse.thrower] if glimpse.top and glimpse.thrower is not None else None
        return cls(glimpse.deal, glimpse.stock_size, glimpse.top, thrower, held[:_MOST_IN_A_SPREAD])


def around_the_table(seats: list[Seat], near: int, turn: int | None) -> list[PlacedSeat]:
    return [PlacedSeat(seats[number], place, number == turn) for number, place in around(near, len(seats))]
