"""Exporting an account, and deleting it."""

from io import StringIO

import pytest
from allauth.account.models import EmailAddress
from django.apps import apps
from django.contrib.auth import get_user
from django.core.management import call_command
from django.core.serializers import serialize
from django.test import Client
from django.utils import timezone

from accounts.inbox.models import Letter
from games.models import Game
from tests.support.arranging import arrange
from tests.support.members import PASSWORD, Member, start_game
from tests.support.post import give_address

pytestmark = pytest.mark.django_db


@pytest.fixture
def ana():
    return Member("Anastasia", time_zone="Europe/Rome")


@pytest.fixture
def bruno():
    return Member("Bruno")


def test_the_export_holds_the_account_and_its_finished_games(ana, bruno):
    address = give_address(ana)
    start_game(ana, bruno)
    bruno.resign()
    data = ana.client.get("/settings/export/").json()
    assert (data["name"], data["time_zone"]) == ("Anastasia", "Europe/Rome")
    assert (data["email"], data["coins"]) == ([{"email": address, "verified": True}], {"free": 106_000, "staked": 0})
    assert [(game["players"], game["coins"]) for game in data["games"]] == [(["Anastasia", "Bruno"], 6000)]


def test_the_export_holds_nothing_of_a_deal_in_progress(ana, bruno):
    game, exports = start_game(ana, bruno), []
    for hands, stock in ((["5s 6s", "Kd 4h"], "Qs Js 3s"), (["7h 8h", "2c 9d"], "4d 5d Ac")):
        arrange(game.id, hands=hands, stock=stock)
        exports.append(ana.client.get("/settings/export/").json())
    assert exports[0] == exports[1]
    assert exports[0]["games"][0]["deals"] == []


def test_deleting_needs_the_password(ana):
    assert ana.client.post("/settings/delete/", {"password": "wrong"}).status_code == 422
    assert get_user(ana.client).is_active


def test_deleting_leaves_no_name_and_others_games_whole(ana, bruno):
    carla, dino, address = Member("Carla"), Member("Dino"), give_address(ana)
    other_tab = Client()
    other_tab.force_login(ana.user)
    ana.start()
    table = ana.open_table(players=4)
    dino.at(table, "join")
    pairs = start_game(ana, bruno, carla, dino)
    start_game(ana, bruno)
    ana.client.post(f"{ana.url}chat/", {"text": "I am Anastasia"})
    assert ana.user.chat_lines.exists()

    assert "has been deleted" in ana.client.post("/settings/delete/", {"password": PASSWORD}, follow=True).text

    assert not get_user(other_tab).is_authenticated
    everything = "".join(serialize("json", model.objects.all()) for model in apps.get_models()).lower()
    assert [word for word in ("anastasia", address, "europe/rome") if word in everything] == []
    assert (ana.coins, Game.objects.count()) == ((0, 0), 2)
    assert bruno.table().is_over
    assert f"Former player {ana.user.id}" in bruno.table().text()
    assert not carla.table().is_over
    assert pairs.seats.get(number=0).is_computer
    assert [place.user for place in table.places.all()] == [dino.user]
    call_command("audit", stdout=(report := StringIO()))
    assert report.getvalue().startswith("No faults.")
    assert Member("Anastasia").coins == (100_000, 0)


def test_the_export_names_a_former_player_in_the_readers_language(ana, bruno):
    ana.befriend(bruno)
    bruno.give(ana, "trinket-cake")
    bruno.post("/settings/delete/", password=PASSWORD)
    [present] = ana.client.get("/settings/export/", headers={"accept-language": "pt-BR"}).json()["presents"]["received"]
    assert (present["by"], present["item"]) == (f"Ex-jogador {bruno.user.id}", "trinket-cake")


def test_deleting_an_account_leaves_the_mail_of_whoever_owns_an_address_that_it_typed():
    owner, other = Member("Ana"), Member("Bruno")
    EmailAddress.objects.create(user=owner.user, email="ana@example.org", verified=True)
    for address in ("ana@example.org", "bruno@example.org"):
        EmailAddress.objects.create(user=other.user, email=address)
        Letter.objects.create(to=address, created_at=timezone.now(), send_after=timezone.now())
    other.post("/settings/delete/", password=PASSWORD)
    assert [letter.to for letter in Letter.objects.all()] == ["ana@example.org"]
