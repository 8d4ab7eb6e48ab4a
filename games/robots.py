"""The characters that computer players appear as. Each is drawn in static/art/faces."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property

from django.templatetags.static import static

from games.models import Seat


@dataclass(frozen=True)
class Robot:
    given_name: str
    """Three letters, to fit a seat on a phone. It is the same in every language."""

    @cached_property
    def image(self) -> str:
        return static(f"art/faces/robot-{self.given_name.lower()}.svg")


ROBOTS = tuple(map(Robot, ("Ugo", "Lia", "Teo", "Ada", "Gil", "Eva")))


def robot_on(day: date) -> Robot:
    """Everyone's opponent in that day's daily deal."""
    return ROBOTS[day.toordinal() % len(ROBOTS)]


def robot_in(seat: Seat) -> Robot:
    """Each seat of a game has a different one, and the game's id says which.

    The lesson's game is never saved and gets a new id on every page, so there the id does not count.
    """
    if seat.game.day:
        return robot_on(seat.game.day)
    if seat.game.shared_deck_id:
        # Everyone in a match meets the same one, in seat 1.
        return ROBOTS[(seat.game.shared_deck_id + seat.number - 1) % len(ROBOTS)]
    first = seat.game_id.int if seat.pk else 0
    return ROBOTS[(first + seat.number) % len(ROBOTS)]
