"""Games as rows in a list: a player's own on the home page, and those to watch in the lobby."""

from dataclasses import dataclass
from typing import Self

from django.utils.translation import gettext as _

from accounts.models import User
from buraco.rules.sides import SIDES, near_then_far, other_side
from games import results, selectors
from games.clocks.display import Deadline
from games.display.labels import Pill
from games.display.numbers import points, signed
from games.models import Game, Seat
from games.names import seat_name, side_name

_FINISHED_SHOWN = 10


@dataclass(frozen=True)
class ListedGame:
    """One of the viewer's own games."""

    seat: Seat
    opponents: str
    mover: Seat | None
    """None once the game is over for the viewer."""
    deadline: Deadline | None

    @classmethod
    def of(cls, viewer: Seat) -> Self:
        game = viewer.game
        seats = list(game.seats.all())
        mover = None if game.turn is None or viewer.left_at else seats[game.turn]
        return cls(viewer, side_name(seats, other_side(viewer.side), viewer), mover, Deadline.of(game, mover))

    @property
    def game(self) -> Game:
        return self.seat.game

    @property
    def is_my_turn(self) -> bool:
        return self.mover == self.seat

    @property
    def score(self) -> str:
        """The viewer's first. It is empty before any score, and for a game that was not played out."""
        if not any(self.game.scores) or self.game.outcome not in ("", Game.Outcome.PLAYED):
            return ""
        return " : ".join(points(self.game.scores[side]) for side in near_then_far(self.seat.side))

    @property
    def coins(self) -> str:
        """The bet, and afterwards what the viewer won or lost."""
        if not self.game.bet:
            return ""
        if self.mover:
            return _("%(bet)s coins") % {"bet": points(self.game.bet)}
        return _("%(coins)s coins") % {"coins": signed(self.seat.coins)}

    @property
    def status(self) -> Pill:
        if self.mover is None:
            return Pill(results.verdict(self.seat))
        if self.is_my_turn:
            return Pill(_("Your turn"), is_highlighted=True)
        return Pill(_("%(name)s to play") % {"name": seat_name(self.mover)})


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
    sides: list[str]

    @classmethod
    def of(cls, game: Game) -> Self:
        seats = list(game.seats.all())
        return cls(game, [side_name(seats, side, None) for side in SIDES])


def games_of(user: User) -> GameLists:
    running = [ListedGame.of(seat) for seat in selectors.running_seats(user)]
    with_people = [listed for listed in running if not listed.game.traits.is_solo]
    return GameLists(
        my_turn=[listed for listed in with_people if listed.is_my_turn],
        waiting=[listed for listed in with_people if not listed.is_my_turn],
        practice=[listed for listed in running if listed.game.traits.is_solo],
        finished=[ListedGame.of(seat) for seat in selectors.past_seats(user)[:_FINISHED_SHOWN]],
    )
