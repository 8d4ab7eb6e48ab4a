"""The lobby's two lists: tables to sit at, and games to watch."""

from dataclasses import dataclass
from typing import Self

from buraco.rules.sides import SIDES
from games.display.miniatures import PlacedSeat, around_the_table
from games.display.numbers import points
from games.models import Game
from games.names import side_name


@dataclass(frozen=True)
class WatchedGame:
    game: Game
    sides: list[str]
    seats: list[PlacedSeat]

    @classmethod
    def of(cls, game: Game) -> Self:
        seats = list(game.seats.all())
        return cls(
            game=game,
            sides=[side_name(seats, side, None) for side in SIDES],
            seats=around_the_table(seats, 0, game.turn),
        )

    @property
    def score(self) -> str:
        """It is empty until a deal has been scored."""
        return " : ".join(map(points, self.game.scores)) if any(self.game.scores) else ""
