"""The two sides of a finished game, with their faces and totals."""

from dataclasses import dataclass
from typing import Self

from django.utils.translation import gettext as _

from buraco import rules
from buraco.rules.sides import near_then_far, of_side
from games.models import Seat
from games.names import seat_name, side_name
from games.store import StoredGame

_LONGEST_LINE = 16


@dataclass(frozen=True)
class PodiumSide:
    names: list[str]
    """A line each. Partners share one if it is short."""
    seats: list[Seat]
    total: int
    has_won: bool

    @classmethod
    def of(cls, stored: StoredGame, side: int, viewer: Seat | None) -> Self:
        seats = sorted(of_side(stored.seats, side), key=lambda seat: seat != viewer)
        together = side_name(stored.seats, side, viewer)
        apart = [_("You") if seat == viewer else seat_name(seat) for seat in seats]
        return cls(
            names=[together] if len(together) <= _LONGEST_LINE else apart,
            seats=seats,
            total=rules.totals(stored.deal_scores)[side],
            has_won=stored.game.winner == side and not stored.game.traits.is_in_match,
        )


@dataclass(frozen=True)
class Podium:
    sides: list[PodiumSide]
    """The viewer's first."""
    champions: list[Seat]
    """The winners, who stand above the headline. It is empty where that reads “You lost”, or nobody won."""
    company: list[Seat]
    """The people whose faces the podium leaves out."""
    has_totals: bool
    """False if no deal was played out."""
    target: int | None

    @classmethod
    def of(cls, stored: StoredGame, seat: Seat | None, viewer: Seat | None) -> Self:
        """`viewer` is None for a spectator, and for a player whose `seat` a computer has taken."""
        game = stored.game
        sides = [PodiumSide.of(stored, side, viewer) for side in near_then_far(viewer.side if viewer else 0)]
        winners = next((side.seats for side in sides if side.has_won), [])
        champions = winners if seat is None or (seat in winners and seat.left_at is None) else []
        return cls(
            sides=sides,
            champions=champions,
            company=[each for each in stored.seats if champions and each not in champions and not each.is_computer],
            has_totals=bool(stored.deal_scores),
            target=None if game.last_deal else game.target,
        )
