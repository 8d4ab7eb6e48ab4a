"""The two sides of a finished game, with their faces and totals."""

from dataclasses import dataclass
from typing import Self

from buraco import rules
from buraco.rules.sides import near_then_far
from games.models import Seat
from games.names import side_name
from games.store import StoredGame


@dataclass(frozen=True)
class PodiumSide:
    name: str
    seats: list[Seat]
    total: int
    has_won: bool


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
        totals = rules.totals(stored.deal_scores)
        sides = [
            PodiumSide(
                name=side_name(stored.seats, side, viewer),
                seats=sorted((each for each in stored.seats if each.side == side), key=lambda each: each != viewer),
                total=totals[side],
                has_won=game.winner == side,
            )
            for side in near_then_far(viewer.side if viewer else 0)
        ]
        winners = next((side.seats for side in sides if side.has_won), [])
        champions = winners if seat is None or (seat in winners and seat.left_at is None) else []
        return cls(
            sides=sides,
            champions=champions,
            company=[each for each in stored.seats if champions and each not in champions and not each.is_computer],
            has_totals=bool(stored.deal_scores),
            target=game.length if rules.Length(game.length).is_target else None,
        )
