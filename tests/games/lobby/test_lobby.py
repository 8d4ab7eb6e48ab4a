import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from buraco.rules import LENGTHS, MODES
from games.lobby import durations
from games.lobby.models import Table
from games.lobby.services import seating
from games.models import Game
from tests.support.members import start_game
from tests.support.reading import Page


def play_now(member, **data):
    return member.client.post("/lobby/play-now/", data)["location"]


def listed(client, query=""):
    return [link["href"] for link in Page(client.get(f"/lobby/{query}").text).soup.select("#lists h3 a")]


def test_play_now_opens_a_table_and_the_next_player_starts_its_game(ana, bruno):
    address = play_now(ana)
    table = Table.objects.get()
    assert (address, table.bet, table.clock, ana.coins) == (table.get_absolute_url(), 6000, "3d", (94_000, 6000))
    assert play_now(ana) == address
    assert play_now(bruno) == Game.objects.get().get_absolute_url() == ana.client.get(address)["location"]


@pytest.mark.parametrize("settings", [{"bet": 6001}, {"clock": "live"}, {"clock": "7d"}, {"private": "on"}])
def test_play_now_passes_over_a_table_that_does_not_suit(ana, bruno, settings):
    assert ana.open_table(**settings).get_absolute_url() != play_now(bruno)
    assert not Game.objects.exists()


def test_play_now_takes_the_oldest_table_of_any_mode_within_the_bet_and_only_once(ana, bruno, carla, time):
    ana.open_table(mode="quick", bet=8000)
    time.run_for(minutes=1)
    bruno.open_table()
    assert play_now(carla, bet="10.000", key="tap") == play_now(carla, bet="10.000", key="tap")
    assert (Game.objects.get().mode, carla.coins) == ("quick", (92_000, 8000))


@pytest.mark.parametrize("bet", ["6000", "6.000", "6,000", "6 000", " 6\u00a0000 ", "6\u202f000", "6'000"])
def test_a_bet_is_read_as_people_write_it(ana, bet):
    assert ana.open_table(bet=bet).bet == 6000


@pytest.mark.parametrize(
    ("bet", "cause"),
    [
        ("5999", "at least 6,000"),
        ("", "required"),
        ("-6000", "whole number"),
        ("6000.50", "whole number"),
        ("60.00", "whole number"),
        ("6.000,000", "whole number"),
        ("9" * 5000, "whole number"),
        ("100,001", "you have 100,000"),
    ],
    ids=lambda value: value[:10],
)
def test_a_bad_bet_is_explained_and_the_form_is_kept(ana, bet, cause):
    response = ana.client.post("/lobby/new/", {"mode": "burraco", "bet": bet})
    page = Page(response.text)
    assert (response.status_code, ana.coins, Table.objects.count()) == (422, (100_000, 0), 0)
    assert cause in page.text(".banner")
    assert page.soup.select_one("[name=mode][checked]")["value"] == "burraco"


def test_a_form_sent_twice_opens_one_table(ana):
    assert ana.open_table(key="once") == ana.open_table(key="once")
    assert ana.coins == (94_000, 6000)


def test_open_tables_are_limited(ana, monkeypatch):
    monkeypatch.setattr(seating, "MOST_OPEN_TABLES", 1)
    ana.open_table()
    assert "which is the limit" in ana.client.post("/lobby/new/").text


def test_games_with_people_need_an_account(ana):
    table, guest = ana.open_table(), Client()
    guest.post("/play/")
    for path in ("/lobby/play-now/", "/lobby/new/", f"{table.get_absolute_url()}join/"):
        assert guest.post(path)["location"].startswith("/accounts/signup/")
        assert Client().post(path)["location"].startswith("/accounts/login/")
    assert table.places.count() == 1


def test_anyone_sees_public_tables_and_games_and_can_filter_them(ana, bruno):
    cheap, dear = ana.open_table(mode="quick"), ana.open_table(bet=9000, players=4, clock="1d")
    ana.open_table(private="on")
    public = start_game(ana, bruno, mode="quick")
    start_game(ana, bruno, private="on")
    cheap, dear, public = (each.get_absolute_url() for each in (cheap, dear, public))
    assert sorted(listed(Client())) == sorted([cheap, dear, public])
    assert listed(Client(), "?mode=quick") == listed(Client(), "?bet=8.000") == [cheap, public]
    assert listed(Client(), "?players=4&clock=1d") == [dear]
    assert len(listed(Client(), "?mode=poker&bet=lots&page=x")) == 3


@pytest.mark.parametrize("path", ["/", "/lobby/", "/coins/"])
def test_lists_cost_the_same_queries_however_long_they_are(ana, bruno, path):
    def queries_with(count):
        for _each in range(count):
            start_game(ana, bruno)
            start_game(ana, bruno)
            ana.resign()
            ana.open_table()
        with CaptureQueriesContext(connection) as queries:
            ana.client.get(path)
        return len(queries)

    assert queries_with(1) >= queries_with(4)


def test_every_game_has_an_estimate_of_its_length(ana):
    for key, mode in MODES.items():
        for players in mode.table_sizes:
            turns = [durations.expected_turns(key, players, length.number) for length in LENGTHS]
            assert 20 < turns[0] < turns[3] < turns[-1]
    response = ana.client.get("/lobby/new/expectation/?mode=quick&length=2&clock=1d")
    assert "about 86 turns in all: around 12 weeks" in response.text
