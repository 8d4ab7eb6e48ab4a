"""A table, from opening to the start."""

from django.test import Client
from django.utils import timezone

from games.lobby.models import Table
from games.lobby.services.tables import expire_stale
from games.models import Game
from tests.support.members import PASSWORD, start_game, win
from tests.support.reading import Page


def seats_of(game):
    return [str(seat.user or seat.level) for seat in game.seats.all()]


def test_players_choose_their_seats_and_a_full_table_starts(ana, bruno, carla, dino):
    table = ana.open_table(players=4, seat=1)
    assert "not free" in bruno.at(table, "join", seat=1).text
    bruno.at(table, "join", seat=0)
    bruno.at(table, "join", seat=3)
    carla.at(table, "join")
    assert (bruno.coins, Game.objects.count()) == ((94_000, 6000), 0)
    assert dino.at(table, "join")["location"] == Game.objects.get().get_absolute_url()
    assert seats_of(Game.objects.get()) == ["Carla", "Ana", "Dino", "Bruno"]


def test_a_latecomer_is_told_and_stakes_nothing(ana, bruno, carla):
    table = ana.open_table()
    assert bruno.at(table, "join")["location"] == bruno.at(table, "join")["location"]
    response = carla.at(table, "join")
    assert (response.status_code, carla.coins, bruno.coins) == (422, (100_000, 0), (94_000, 6000))
    assert "already started" in response.text


def test_computers_take_the_empty_seats_once_everyone_accepts(ana, bruno, carla):
    table = ana.open_table(players=4)
    bruno.at(table, "join")
    assert "Only the player who opened" in bruno.at(table, "start").text
    ana.at(table, "start")
    bruno.at(table, "decline")
    assert "waiting for players again" in bruno.at(table, "agree").text
    ana.at(table, "start")
    carla.at(table, "join")
    assert bruno.at(table, "agree").status_code == 422  # The newcomer undid the proposal.
    ana.at(table, "start")
    bruno.at(table, "agree")
    assert not Game.objects.exists()
    carla.at(table, "agree")
    assert seats_of(Game.objects.get()) == ["Ana", "Bruno", "Carla", "medium"]


def test_a_live_game_waits_until_everyone_is_there_and_ready(ana, bruno, time):
    table = ana.open_table(clock="live")
    bruno.at(table, "join")
    ana.at(table, "agree")
    time.run_for(minutes=1)  # Ana has closed her page.
    bruno.at(table, "agree")
    for _heartbeat in range(6):
        time.run_for(seconds=10)
        bruno.client.get(table.get_absolute_url())
    assert "Ready" in Page(ana.client.get(table.get_absolute_url()).text).text("#agree")
    assert not Game.objects.exists()
    ana.at(table, "agree")
    assert (Game.objects.get().deadline - timezone.now()).total_seconds() == 90


def test_leaving_before_the_start_is_free_and_passes_the_table_on(ana, bruno):
    table = ana.open_table(players=4)
    bruno.at(table, "join")
    for _click in range(2):
        ana.at(table, "leave")
    assert ana.coins == (100_000, 0)
    assert "Start with computers" in bruno.client.get(table.get_absolute_url()).text
    bruno.at(table, "leave")
    assert "This table has closed" in ana.at(table, "join").text


def test_leaving_just_after_the_start_does_not_resign(ana, bruno):
    table = ana.open_table()
    bruno.at(table, "join")
    ana.at(table, "leave")
    assert (ana.coins, Game.objects.get().is_over) == ((94_000, 6000), False)


def test_stale_tables_expire_with_a_refund(ana, time):
    ana.open_table(clock="live")
    slow = ana.open_table()
    time.run_for(hours=1)
    expire_stale(timezone.now())
    assert ana.coins == (94_000, 6000)
    time.run_for(days=7)
    expire_stale(timezone.now())
    assert ana.coins == (100_000, 0)
    assert "closed without a game" in ana.client.get(slow.get_absolute_url()).text


def test_a_private_link_survives_signing_up_and_the_game_cannot_be_watched(ana, carla):
    link, invitee = ana.open_table(private="on").get_absolute_url(), Client()
    sign_in = Page(invitee.get(link).text).soup.select_one(".newcomer a")["href"]
    sign_up = Page(invitee.get(sign_in).text).soup.select_one("main a[href^='/accounts/signup/']")["href"]
    hidden = Page(invitee.get(sign_up).text).value("next")
    answers = {"username": "Elsa", "password1": PASSWORD, "password2": PASSWORD, "next": hidden}
    assert invitee.post("/accounts/signup/", answers)["location"] == link
    game = invitee.post(f"{link}join/")["location"]
    assert invitee.get(game).status_code == 200
    assert carla.client.get(game).status_code == Client().get(game).status_code == 404
    assert game not in carla.client.get(link).text


def test_a_rematch_reseats_the_same_players_and_moves_the_start(ana, bruno, carla):
    old = start_game(ana, bruno, bet=7000, clock="1d")
    rematch = f"/lobby/rematch/{old.id}/"
    assert bruno.client.post(rematch)["location"] == old.get_absolute_url()
    win(old, ana)
    assert carla.client.post(rematch).status_code == 404
    assert bruno.client.post(rematch)["location"] == bruno.client.post(rematch)["location"]
    assert "Rematch?" in ana.client.get("/").text
    addresses = {ana.client.post(rematch)["location"] for _click in range(2)}
    new = Table.objects.get(rematch_of=old).game
    assert addresses == {new.get_absolute_url()}
    assert (seats_of(new), new.bet, new.clock) == (["Ana", "Bruno"], 7000, "1d")
    assert new.deals.get().starter == 1 - old.deals.get().starter
