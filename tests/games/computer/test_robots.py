from uuid import UUID

import pytest
from django.core.exceptions import ValidationError
from django.utils import translation

from accounts import names
from games.display.drawing import seat_picture
from games.models import Game, Seat
from games.names import seat_name
from games.robots import ROBOTS
from tests.support.members import start_game


def computers_of(game):
    return [Seat(id=number + 1, game=game, number=number, level="easy") for number in range(4)]


def test_a_games_computers_differ_and_so_do_those_of_other_games():
    tables = [computers_of(Game(id=UUID(int=number))) for number in range(len(ROBOTS))]
    for seats in tables:
        assert len(set(map(seat_name, seats))) == len(set(map(seat_picture, seats))) == len(seats)
    assert len({seat_name(seats[1]) for seats in tables}) == len(ROBOTS)


def test_a_game_that_is_never_saved_always_has_the_same_opponent():
    assert {seat_name(Seat(game=Game(), number=1, level="easy")) for _page in range(20)} == {"Robot Lia"}


def test_a_computer_in_a_persons_seat_has_its_own_face_and_says_for_whom_it_plays(club):
    game = start_game(*club)
    club[0].resign()
    seat = game.seats.get(number=0)
    assert seat_name(seat) == "Robot for Ana"
    assert "/robot-" in seat_picture(seat)


def test_no_person_can_take_a_computers_name_in_any_language(settings):
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            name = seat_name(computers_of(Game())[0])
        with pytest.raises(ValidationError) as refusal:
            names.validate(name)
        assert refusal.value.code == "reserved"
