"""The lobby's two lists: tables to sit at, and games to watch."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from buraco.rules.sides import SIDES
from games.display.numbers import points
from games.display.places import around
from games.models import Game, Seat
from games.names import side_name


class WatchedSeat(NamedTuple):
    seat: Seat
    place: str
    is_to_move: bool


@dataclass(frozen=True)
class WatchedGame:
    game: Game
    sides: list[str]
    seats: list[WatchedSeat]

    @classmethod
    def of(cls, game: Game) -> Self:
        seats = list(game.seats.all())
        return cls(
            game=game,
            sides=[side_name(seats, side, None) for side in SIDES],
            seats=[WatchedSeat(seats[number], place, number == game.turn) for number, place in around(0, game.players)],
        )

    @property
    def score(self) -> str:
        """It is empty until a deal has been scored."""
        return " : ".join(map(points, self.game.scores)) if any(self.game.scores) else ""
