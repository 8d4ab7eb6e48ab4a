"""Lists of games."""

from dataclasses import dataclass
from typing import Self

from django.db.models import F

from accounts.models import User
from games import results
from games.clocks.display import Deadline
from games.models import Game, Seat
from games.names import seat_name, side_name

_FINISHED_SHOWN = 10


@dataclass(frozen=True)
class ListedGame:
    game: Game
    opponents: str
    is_my_turn: bool
    waiting_for: str
    deadline: Deadline | None
    verdict: str
    coins: int
    scores: tuple[int, int] | None

    @classmethod
    def of(cls, viewer: Seat) -> Self:
        game, seats = viewer.game, list(viewer.game.seats.all())
        mover = None if game.turn is None or viewer.left_at else seats[game.turn]
        has_scores = any(game.scores) and game.outcome in ("", Game.Outcome.PLAYED)
        return cls(
            game=game,
            opponents=side_name(seats, 1 - viewer.side, viewer),
            is_my_turn=mover == viewer,
            waiting_for=seat_name(mover) if mover else "",
            deadline=Deadline.of(game, mover),
            verdict="" if mover else results.verdict(viewer),
            coins=viewer.coins,
            scores=(game.scores[viewer.side], game.scores[1 - viewer.side]) if has_scores else None,
        )


@dataclass(frozen=True)
class GameLists:
    my_turn: list[ListedGame]
    waiting: list[ListedGame]
    practice: list[ListedGame]
    finished: list[ListedGame]

    def __bool__(self) -> bool:
        return bool(self.my_turn or self.waiting or self.practice or self.finished)


@dataclass(frozen=True)
class WatchedGame:
    game: Game
    sides: tuple[str, str]

    @classmethod
    def of(cls, game: Game) -> Self:
        seats = list(game.seats.all())
        return cls(game, (side_name(seats, 0, None), side_name(seats, 1, None)))


def games_of(user: User) -> GameLists:
    seats = user.seats.select_related("game").prefetch_related("game__seats__user")
    in_play = seats.filter(game__finished_at=None, left_at=None)
    running = [
        ListedGame.of(seat) for seat in in_play.order_by(F("game__deadline").asc(nulls_last=True), "-game__moved_at")
    ]
    finished = seats.exclude(game__finished_at=None, left_at=None).order_by("-game__moved_at")[:_FINISHED_SHOWN]
    return GameLists(
        my_turn=[listed for listed in running if listed.is_my_turn and not listed.game.traits.is_solo],
        waiting=[listed for listed in running if not listed.is_my_turn and not listed.game.traits.is_solo],
        practice=[listed for listed in running if listed.game.traits.is_solo],
        finished=[ListedGame.of(seat) for seat in finished],
    )
