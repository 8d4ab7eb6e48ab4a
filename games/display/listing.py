"""A player's games, for the home page."""

from dataclasses import dataclass
from datetime import datetime
from typing import Self

from accounts.models import User
from games.display.names import seat_name, side_name
from games.display.sheets import verdict
from games.models import Game, Seat

_FINISHED_SHOWN = 5


@dataclass(frozen=True)
class ListedGame:
    url: str
    mode: str
    length: str
    opponents: str
    is_my_turn: bool
    waiting_for: str
    verdict: str
    scores: tuple[int, int] | None
    moved_at: datetime

    @classmethod
    def of(cls, viewer: Seat) -> Self:
        game, seats = viewer.game, list(viewer.game.seats.all())
        has_scores = any(game.scores) and game.outcome != Game.Outcome.LEFT
        return cls(
            url=game.get_absolute_url(),
            mode=game.get_mode_display(),
            length=game.get_length_display(),
            opponents=side_name(seats, 1 - viewer.side, viewer),
            is_my_turn=game.turn == viewer.number,
            waiting_for="" if game.turn in (None, viewer.number) else seat_name(seats[game.turn or 0]),
            verdict=verdict(game, viewer) if game.is_over else "",
            scores=(game.scores[viewer.side], game.scores[1 - viewer.side]) if has_scores else None,
            moved_at=game.moved_at,
        )


@dataclass(frozen=True)
class GameLists:
    running: list[ListedGame]
    finished: list[ListedGame]


def games_of(user: User) -> GameLists:
    seats = user.seats.select_related("game").prefetch_related("game__seats__user").order_by("-game__moved_at")
    running = map(ListedGame.of, seats.filter(game__finished_at=None))
    finished = map(ListedGame.of, seats.exclude(game__finished_at=None)[:_FINISHED_SHOWN])
    return GameLists(sorted(running, key=lambda game: not game.is_my_turn), list(finished))
