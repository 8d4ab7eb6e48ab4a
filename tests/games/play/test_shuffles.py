"""The site's side of the provable shuffle."""

import json

from buraco import rules
from games.lobby.models import Table
from games.models import Game, Pledge
from tests.support.members import Member, start_game, win
from tests.support.reading import Page


def records(member):
    return rules.read_records(member.client.get(f"{member.url}record.json").content)


def test_the_commitment_comes_before_any_cut_and_binds_the_game(ana, bruno, client):
    table = ana.open_table(length=2, cut="too early")
    shown = Page(bruno.client.get(table.get_absolute_url()).text).text(".cut code")
    assert Page(ana.client.get(table.get_absolute_url()).text).soup.select("form[data-cut-now]")
    assert bruno.at(table, "cut", cut="not seated").status_code == 422
    assert "at most 40" in ana.post(f"{table.get_absolute_url()}cut/", cut="x" * 41)
    ana.at(table, "cut", cut="  Nonna’s\n<b>luck</b> ")
    ana.url = bruno.url = bruno.at(table, "join", cut="7")["location"]
    assert ana.at(table, "cut", cut="too late").status_code == 422
    assert ana.table().text(".commitment code") == shown

    pledge = Pledge.objects.get()
    assert pledge.shuffle(1).secret not in client.get(f"{ana.url}shuffle/").text
    win(ana.game, ana)
    page = client.get(f"{ana.url}shuffle/").text
    assert "Ana : Nonna’s <b>luck</b>" in Page(page).text()
    assert (pledge.shuffle(1).secret in page, pledge.shuffle(2).secret in page) == (True, False)
    ana.resign()
    assert [(each.shuffle.commitment, each.shuffle.cuts, each.shuffle_fault()) for each in records(ana)] == [
        (shown, ("Nonna’s <b>luck</b>", "7"), "")
    ] * 2


def test_play_now_cuts_only_a_table_that_was_already_there(ana, bruno):
    for member in (ana, bruno):
        member.client.post("/lobby/play-now/", {"cut": member.user.username})
    assert Pledge.objects.get().cuts == ["", "Bruno"]


def test_a_rematch_has_a_new_secret_and_its_starter_is_not_drawn(ana, bruno):
    first = start_game(ana, bruno)
    ana.resign()
    for member in (ana, bruno):
        member.client.post(f"/lobby/rematch/{first.id}/", {"cut": "again"})
    game = Table.objects.get(rematch_of=first).game
    ana.url = game.get_absolute_url()
    ana.resign()
    [record] = records(ana)
    assert (record.shuffle_fault(), record.shuffle.starter(), record.shuffle.cuts) == ("", None, ("", "again"))
    assert game.commitment != first.commitment


def test_a_practice_form_shows_its_commitment_and_is_dealt_from_once(ana):
    for path in ("/", "/play/"):
        page = Page(ana.client.get(path).text)
        shown = page.soup.select_one("[name=cut]")["data-commitment"]
        for is_first in (True, False):
            game = ana.start(key=page.value("key"), cut="mine")
            ana.resign()
            [record] = records(ana)
            assert (game.commitment == shown, record.shuffle.cuts[0] == "mine") == (is_first, is_first)
            assert record.shuffle_fault() == ""


def test_the_check_page_finds_a_deck_that_was_changed(ana):
    deal = ana.start().deals.get()
    ana.resign()
    assert "✓ The secret fits" in ana.read(f"{ana.url}shuffle/")
    deal.deck.reverse()
    deal.save(update_fields=["deck"])
    assert "✗ The deck is not" in ana.read(f"{ana.url}shuffle/")


def test_the_admin_never_shows_a_secret(ana, bruno):
    host, game = Member("Host", is_staff=True, is_superuser=True), start_game(ana, bruno)
    pledge, table = game.pledge, Table.objects.get()
    for path in ("", "games/game/", f"games/game/{game.id}/change/", "lobby/table/", f"lobby/table/{table.id}/change/"):
        page = host.client.get(f"/admin/{path}").text
        assert pledge.root not in page
        assert pledge.shuffle(1).secret not in page
    assert host.client.get("/admin/lobby/table/", {"pledge__root__startswith": "a"}).status_code == 400
    assert pledge.root not in json.dumps(ana.client.get("/settings/export/").json())


def test_a_profile_counts_wilds_only_once_a_game_is_over(ana, bruno):
    wilds = 0
    for _game in range(3):
        game = start_game(ana, bruno, mode="burraco")
        wilds += sum(card[0] == "2" or card == "JK" for card in game.deals.get().hands.get(seat=0).cards)
        ana.resign()
    start_game(ana, bruno)
    assert f"Deals 3 Wilds dealt {wilds} Wilds expected 3.7 " in bruno.read("/players/Ana/")
    assert Game.objects.count() == 4
