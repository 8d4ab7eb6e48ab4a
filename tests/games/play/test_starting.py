import pytest
from django.contrib.sessions.models import Session
from django.test import Client

from accounts.models import User
from buraco.rules import MODES
from games.choices import DEFAULT_MODE
from games.models import Game
from games.play.services import starting
from tests.support.reading import Page

pytestmark = pytest.mark.django_db


def form_values(page, action="/play/"):
    return {field["name"]: field.get("value", "") for field in page.soup.select(f"form[action='{action}'] input")}


@pytest.mark.parametrize("path", ["/", "/play/", "/rules/", "/healthz", "/robots.txt", "/admin/login/"])
def test_a_page_view_creates_no_rows(client, path):
    assert client.get(path).status_code == 200
    assert (User.objects.count(), Session.objects.count(), Game.objects.count()) == (0, 0, 0)


def test_the_home_page_starts_a_game_in_one_click_and_then_lists_it(client):
    response = client.post("/play/", form_values(Page(client.get("/").text)))
    game, guest = Game.objects.get(), User.objects.get()
    assert response["location"] == f"/games/{game.id}/"
    assert guest.is_guest
    assert not guest.has_usable_password()
    home = Page(client.get("/").text)
    assert guest.username in home.text()
    assert [link["href"] for link in home.soup.select(".games a")] == [response["location"]]


@pytest.mark.parametrize(("mode", "players"), [(key, size) for key in MODES for size in MODES[key].table_sizes])
def test_every_mode_and_table_size_starts(player, mode, players):
    game = player.start(mode, players=players, level="medium")
    assert (game.mode, game.players) == (mode, players)
    assert [seat.level for seat in game.seats.all()] == ["", *["medium"] * (players - 1)]
    assert len(player.table().hand) == 11


def test_settings_work_as_people_type_them(player):
    game = player.start(" Closed-WTCC ", players=" 4", level="MEDIUM", length="1.005")
    assert (game.mode, game.players, game.length) == ("closed-wtcc", 4, 1005)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"mode": "quick", "players": 4}, "Quick is played by 2 players."),
        ({"mode": "poker"}, "poker is not one of the available choices"),
        ({"level": "<b>"}, "<b> is not one of the available choices"),
    ],
)
def test_bad_settings_are_explained_and_make_no_guest(client, settings, cause):
    response = client.post("/play/", settings | {"length": 3})
    page = Page(response.text)
    assert response.status_code == 422
    assert cause in page.text(".banner")
    assert page.soup.select_one("option[selected]")["value"] == "3"
    assert not User.objects.exists()


def test_a_form_sent_twice_starts_one_game(player):
    assert player.start(key="abc") == player.start(key="abc")
    assert player.start("quick", key="abc") != player.start(key="other")
    assert Game.objects.count() == 3


def test_becoming_a_guest_keeps_the_forms_in_other_tabs_working():
    client = Client(enforce_csrf_checks=True)
    first_tab, second_tab = (form_values(Page(client.get("/").text)) for _tab in range(2))
    assert client.post("/play/", first_tab).status_code == 303
    assert client.post("/play/", second_tab).status_code == 303
    assert User.objects.get().seats.count() == 2


def test_the_form_remembers_the_last_game(player):
    player.start("burraco", players=4, level="medium", length=2005)
    values = form_values(Page(player.client.get("/").text))
    assert [values[name] for name in ("mode", "players", "level", "length")] == ["burraco", "4", "medium", "2005"]


def test_running_games_are_limited(player, monkeypatch):
    monkeypatch.setattr(starting, "MOST_RUNNING_GAMES", 1)
    player.start()
    response = player.client.post("/play/")
    assert response.status_code == 422
    assert "which is the limit" in response.text


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_a_level_that_searches_can_be_chosen_and_plays_with_no_worker_to_think(player, level):
    player.start("closed-dirty", level=level)
    assert player.game.seats.last().level == level
    player.let_computers_play()
    assert "discard" in player.press("draw").actions


@pytest.mark.parametrize(
    ("last", "asked", "offered"),
    [
        (("open", 4), {"mode": "quick"}, ("quick", "2")),
        (("open", 4), {"mode": "closed"}, ("closed", "4")),
        (("quick", 2), {"players": "4"}, (DEFAULT_MODE, "4")),
    ],
)
def test_the_last_games_settings_give_way_to_what_a_link_asks_for(player, last, asked, offered):
    player.start(last[0], players=last[1])
    form = Page(player.client.get("/play/", asked).text).soup
    chosen = {box["name"]: box["value"] for box in form.select("input[checked]")}
    assert (chosen["mode"], chosen["players"]) == offered
    assert player.client.post("/play/", chosen).status_code == 303
