"""The card on a tournament's page that says what to do now, and the small table that it pictures."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from games.display.places import around
from tournaments.display.board import Person
from tournaments.display.timer import Timer


class Button(NamedTuple):
    id: str
    label: str
    url: str
    value: int | None = None
    is_main: bool = True


class Chair(NamedTuple):
    place: str
    face: str
    """Empty for a free chair."""
    is_lit: bool = False


@dataclass(frozen=True)
class Card:
    heading: str
    lines: Sequence[str] = ()
    hint: str = ""
    """Under the table, where there is room for a longer sentence."""
    chairs: Sequence[Chair] = ()
    progress: str = ""
    table: int | None = None
    """The number on the cloth."""
    icon: str = ""
    """On the cloth, where there is no number. With neither, it shows a trophy."""
    countdown: Timer | None = None
    """In place of the table."""
    link: Button | None = None
    buttons: Sequence[Button] = ()
    """Each posts a form."""
    form: str = ""
    """The template of any longer form, in templates/tournaments/forms."""


def chairs_at(sides: Sequence[Sequence[Person]], user_id: int | None) -> list[Chair]:
    """A fixture's players, with the visitor nearest."""
    people = list(chain.from_iterable(zip(*sides, strict=True)))
    near = next((seat for seat, person in enumerate(people) if person.user_id == user_id), 0)
    return [Chair(place, people[seat].face, seat == near) for seat, place in around(near, len(people))]


def chairs_of(people: Sequence[Person], user_id: int | None, entry_size: int) -> list[Chair]:
    """One entry, with the visitor nearest and a free chair for whoever is missing."""
    mine = next((person.face for person in people if user_id and person.user_id == user_id), "")
    other = next((person.face for person in people if not user_id or person.user_id != user_id), "")
    return [Chair("near", mine, is_lit=True), Chair("far", other)][:entry_size]
