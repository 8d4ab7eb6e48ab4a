from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from accounts import guests
from accounts.models import User
from games import tasks
from games.models import Game
from tests.support.client_player import ClientPlayer

pytestmark = pytest.mark.django_db


def be_absent(days):
    User.objects.update(last_seen=timezone.now() - timedelta(days=days))


def test_a_visit_renews_the_cookie_once_a_day(player):
    player.start()
    assert "sessionid" not in player.client.get("/").cookies
    be_absent(days=170)
    assert player.client.get("/").cookies["sessionid"]["max-age"] == 180 * 24 * 3600
    assert User.objects.get().last_seen.date() == timezone.now().date()


def test_only_long_absent_guests_are_forgotten_with_their_games(player):
    player.start()
    regular = ClientPlayer(Client())
    kept = regular.start()
    member = User.objects.create_user("Ana")
    be_absent(days=181)
    regular.table()
    tasks.tidy()
    assert set(User.objects.all()) == {member, kept.seats.first().user}
    assert list(Game.objects.all()) == [kept]


def test_a_taken_name_is_tried_again(monkeypatch):
    monkeypatch.setattr(guests.secrets, "choice", lambda words: words[0])
    monkeypatch.setattr(guests.secrets, "randbelow", lambda limit: 7)
    User.objects.create_user("boldbadger07")
    assert guests.create_guest().username == "BoldBadger007"


def test_a_sign_up_sent_twice_keeps_the_games_and_signs_in(player):
    game, answers = player.start(), {"username": "Gil", "password1": "a quiet evening", "password2": "a quiet evening"}
    player.client.post(player.url, {"tool": "rank"}, follow=True)
    answers["key"], second_tap = "this-form", Client()
    second_tap.cookies.load({"sessionid": player.client.cookies["sessionid"].value})
    player.client.post("/accounts/signup/", answers)
    assert Client().post("/accounts/signup/", answers | {"password1": "a guess"}).status_code == 200
    assert second_tap.post("/accounts/signup/", answers).status_code == 302
    assert second_tap.get(game.get_absolute_url()).status_code == 200
    assert [(user.username, user.table_options) for user in User.objects.all()] == [("Gil", {"sort": "rank"})]
