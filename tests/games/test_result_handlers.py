import pytest
from django.utils import timezone

from games import result_handlers
from games.models import Attempt, Rating
from games.play.services import finishing, rulings
from tests.support.members import start_game, win


class Recorder(result_handlers.ResultHandler):
    def __init__(self):
        self.calls = []

    def player_left(self, stored, seat, now):
        self.calls.append(("left", seat.number))

    def game_finished(self, stored, now):
        self.calls.append(("finished", stored.game.outcome, stored.game.winner))

    def game_annulled(self, stored, now, *, was_running):
        self.calls.append(("annulled", was_running))


@pytest.fixture
def handler(monkeypatch):
    monkeypatch.setattr(result_handlers, "_handlers", list(result_handlers.registered()))
    result_handlers.register(recorder := Recorder())
    return recorder


def test_a_handler_hears_of_a_result_and_of_its_annulment(ana, bruno, handler):
    game = start_game(ana, bruno)
    win(game, ana)
    rulings.annul(game.id, timezone.now())
    assert handler.calls == [("finished", "played", 0), ("annulled", False)]


def test_it_hears_of_each_leaver_and_then_of_the_end(club, ana, carla, handler):
    start_game(*club)
    ana.resign()
    carla.resign()
    assert handler.calls == [("left", 0), ("left", 2), ("finished", "left", 1)]


def test_a_running_game_is_annulled_without_finishing(ana, bruno, handler):
    rulings.annul(start_game(ana, bruno).id, timezone.now())
    assert handler.calls == [("annulled", True)]


def test_if_a_handler_fails_the_game_and_the_earlier_handlers_change_nothing(ana, bruno, handler):
    game = start_game(ana, bruno)
    coins = ana.coins, bruno.coins
    handler.game_finished = lambda stored, now: 1 / 0
    with pytest.raises(ZeroDivisionError):
        finishing.resign(game.id, ana.user, timezone.now())
    assert not ana.game.is_over
    assert (ana.coins, bruno.coins) == coins
    assert not Rating.objects.exists()


def test_an_annulled_daily_deal_loses_its_place(ana):
    ana.url = ana.client.post("/daily/")["location"]
    win(ana.game, ana)
    assert Attempt.objects.get().margin > 0
    rulings.annul(ana.game.id, timezone.now())
    assert Attempt.objects.get().margin is None
