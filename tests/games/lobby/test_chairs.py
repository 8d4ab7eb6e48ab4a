"""Tables as they are drawn: in the lobby, and on their own pages."""

import pytest
from django.test import Client

from accounts.models import User
from games.models import Game
from tests.support.reading import Page


def page_of(client, path):
    return Page(client.get(path).text)


def chairs_to_tap(client):
    return page_of(client, "/lobby/").soup.select("#lists button[name=seat]")


def names_by_place(member, table):
    seats = page_of(member.client, table.get_absolute_url()).soup.select(".large-table .at")
    return {seat["class"][1]: next(seat.select_one(".plate").stripped_strings) for seat in seats}


def test_a_chair_in_the_lobby_states_the_terms_and_seats_its_player_with_a_cut(ana, bruno):
    table = ana.open_table(players=4, bet=8000, clock="1d")
    page = page_of(bruno.client, "/lobby/")
    chairs = {" ".join(chair.text.split()): chair for chair in page.soup.select("#lists button[name=seat]")}
    assert set(chairs) == {"Sit here. With Ana", "Sit here. Against Ana"}
    chair = chairs["Sit here. With Ana"]
    assert page.text(f"#{chair['aria-describedby']}") == "8,000 coins 1 day a turn 1 deal Two pairs"
    form = chair.find_parent("form")
    assert form.select_one("[name=cut]")["data-commitment"] == table.pledge.commitment

    bruno.client.post(form["action"], {"seat": chair["value"], "cut": "lucky"})
    place = table.places.get(user=bruno.user)
    assert (place.number, place.cut, bruno.coins, Game.objects.count()) == (2, "lucky", (92_000, 8000), 0)


def test_a_chair_stakes_nothing_for_someone_who_cannot_simply_sit_down(ana, bruno, carla, dino):
    ana.befriend(bruno)
    table = ana.open_table(players=4, bet=60_000)
    ana.at(table, "invite", friend="Bruno", seat=2)
    carla.open_table(bet=50_000, private="on")
    assert sorted(chair["value"] for chair in chairs_to_tap(dino.client)) == ["1", "3"]
    for client in (ana.client, bruno.client, carla.client, Client()):
        assert chairs_to_tap(client) == []
        assert page_of(client, "/lobby/").soup.select_one("#lists h3 a")["href"] == table.get_absolute_url()


def test_the_invitation_says_who_asks_and_puts_the_last_chair_nearest(ana, bruno, carla, dino):
    table = ana.open_table(mode="closed", players=4)
    bruno.at(table, "join", seat=1)
    assert names_by_place(dino, table) == {"near": "Your chair", "right": "Sit here", "far": "Ana", "left": "Bruno"}
    assert "Leaving before the start is free" in dino.read(table.get_absolute_url())
    carla.at(table, "join", seat=2)
    assert names_by_place(dino, table) == {"near": "Your chair", "right": "Ana", "far": "Bruno", "left": "Carla"}
    page = page_of(dino.client, table.get_absolute_url())
    assert page.text("h1") == "Ana invites you to play Closed Buraco"
    assert page.text(".line-up") == "With Bruno, against Ana and Carla"
    assert "and starts the game" in page.text("#room")


def test_a_full_table_invites_nobody(ana, bruno, carla):
    table = ana.open_table(mode="closed", clock="live")
    bruno.at(table, "join")
    page = page_of(carla.client, table.get_absolute_url())
    assert (page.text("h1"), page.text("#room .lead")) == ("A table for Closed Buraco", "This table is full.")
    assert page.soup.select("#room button") == []


def test_a_seated_player_can_move_and_withdraw_an_invitation(ana, bruno):
    ana.befriend(bruno)
    table = ana.open_table(players=4)
    assert "Move" not in ana.read(table.get_absolute_url())
    ana.at(table, "invite", friend="Bruno", seat=1)
    buttons = page_of(ana.client, table.get_absolute_url()).soup.select("#room button[name=seat]")
    offered = {button.text.strip(): button["value"] for button in buttons}
    assert offered == {"Move across": "2", "Move to the left": "3", "Withdraw Bruno’s invitation": "1"}


def test_a_name_in_the_heading_stays_text(ana, bruno):
    table = ana.open_table()
    User.objects.filter(id=ana.user.id).update(username="<i>{mode}")
    assert page_of(bruno.client, table.get_absolute_url()).text("h1") == "<i>{mode} invites you to play Open Buraco"


@pytest.mark.parametrize("step", ["waiting", "leave"])
def test_no_page_is_headed_by_a_bare_mode_name(ana, bruno, step):
    for table in (ana.open_table(mode="closed"), ana.challenge(bruno, mode="closed")):
        if step == "leave":
            ana.at(table, step)
        for client in (ana.client, bruno.client, Client()):
            page = page_of(client, table.get_absolute_url())
            assert "Closed Buraco" in page.text("h1")
            assert "Closed Buraco" in page.text("title")


def test_home_lists_first_the_table_that_waits_for_an_answer(ana, bruno, carla, time):
    ana.open_table()
    time.run_for(minutes=1)
    ana.challenge(carla)
    time.run_for(minutes=1)
    bruno.challenge(ana)
    headings = page_of(ana.client, "/").soup.select(".table-tile h3")
    assert [heading.text.strip() for heading in headings] == ["Bruno", "Your table", "Carla"]


@pytest.mark.parametrize(("clock", "chairs"), [("1d", 0), ("live", 1)])
def test_the_last_chair_seats_with_one_tap_only_if_its_player_could_get_up_again(ana, bruno, clock, chairs):
    table = ana.open_table(clock=clock)
    assert len(chairs_to_tap(bruno.client)) == chairs
    assert page_of(bruno.client, "/lobby/").soup.select_one("#lists h3 a")["href"] == table.get_absolute_url()


def test_a_chair_that_has_become_the_last_since_the_lobby_was_drawn_stakes_nothing(ana, bruno, carla, dino):
    table = ana.open_table(players=4, clock="1d")
    form = chairs_to_tap(dino.client)[0].find_parent("form")
    bruno.at(table, "join", seat=1)
    carla.at(table, "join", seat=2)
    fields = {field["name"]: field.get("value", "") for field in form.select("input")}
    page = Page(dino.at(table, "join", seat=3, **fields).text)
    assert "the game would start at once" in page.text("main .banner")
    assert (page.text("#sit"), dino.coins, Game.objects.count()) == ("Sit down with Ana", (100_000, 0), 0)
