"""Rules travel whole, with their name, and are named wherever a game is."""

from games.matches.models import Match
from games.models import Game
from games.rule_sets.chosen import ChosenRules, rules_of
from games.store import StoredGame
from tests.games.rule_sets.steps import FAMILY, page_at, selected
from tests.support.members import start_game

BRIEF = "Open Buraco: 2 jokers, sets of aces only, vulnerable sides open with 75"


def assert_is_the_familys(game):
    assert rules_of(game) == FAMILY
    assert StoredGame.read(game.id).deal.state.mode == FAMILY.mode


def test_through_a_table_and_its_rematch(ana, bruno):
    game = start_game(ana, bruno, mode=FAMILY.code, length=1505)
    assert_is_the_familys(game)
    assert FAMILY.name in bruno.read("/")
    ana.resign()
    for member in (ana, bruno):
        member.client.post(f"/lobby/rematch/{game.id}/")
    again = Game.objects.exclude(id=game.id).get()
    assert_is_the_familys(again)
    assert again.get_length_display() == "To 1,505 points"


def test_through_practice_and_its_rematch(ana):
    address = ana.client.post("/play/", {"mode": FAMILY.code})["location"]
    ana.client.post(f"{address}resign/")
    ana.client.post(f"{address}rematch/")
    assert_is_the_familys(Game.objects.get(finished_at=None))


def test_through_a_match_and_its_rematch(ana, bruno):
    address = ana.client.post("/matches/new/", {"mode": FAMILY.code})["location"]
    assert BRIEF in bruno.read(address)
    bruno.client.post(f"{address}join/")
    bruno.client.post(f"{address}play/")
    assert_is_the_familys(Game.objects.get())
    assert selected(bruno, f"{address}rematch/") == FAMILY.code


def test_a_form_sent_twice_starts_one_game_unless_its_rules_were_changed(ana):
    for path in ("/play/", "/lobby/new/", "/matches/new/"):
        sent = [ana.client.post(path, {"mode": code, "key": "tap"})["location"] for code in ("open", FAMILY.code) * 2]
        assert sent[:2] == sent[2:]
        assert sent[0] != sent[1]
    assert Match.objects.count() == 2


def test_the_invitation_its_preview_and_the_lobby_say_how_the_rules_differ(ana, bruno):
    address = ana.open_table(mode=FAMILY.code).get_absolute_url()
    page = page_at(bruno, address)
    assert FAMILY.name in page.select_one("[property='og:title']")["content"]
    assert BRIEF in page.select_one("[property='og:description']")["content"]
    assert BRIEF in bruno.read(address, "#room")
    assert f"{FAMILY.name} {BRIEF}" in bruno.read("/lobby/", ".table-tiles")
    assert bruno.client.get(page.select_one("#rules-in-force a")["href"]).status_code == 200


def test_the_italian_rules_are_said_to_be_in_the_federations_style(ana):
    said = ana.read(ana.open_table(mode="italiano").get_absolute_url(), "#rules-in-force")
    assert "In the style of the Italian federations." in said
    assert "How it differs from Burraco The first card of the stock is turned up" in said


def test_the_invitation_explains_each_difference_in_a_sentence(ana, bruno):
    page = page_at(bruno, ana.open_table(mode=FAMILY.code, length=3000).get_absolute_url())
    explained = page.select_one(page.select_one(".house-rules a")["href"])
    jokers, sets, opening = (item.text for item in explained.select("li"))
    assert (jokers, sets) == ("The game uses two packs, and 2 jokers.", "Only aces may form a set.")
    assert "half the target or more is vulnerable" in opening
    assert "75 points or more" in opening


def test_a_name_stays_text(ana, bruno):
    name = "<i>{name}</i> %(mode)s"
    address = ana.open_table(mode=ChosenRules(FAMILY.mode, name).code).get_absolute_url()
    for member, path in ((ana, "/"), (ana, "/play/"), (ana, address), (bruno, address), (bruno, "/lobby/")):
        assert "<i>{name}" not in member.client.get(path).text
        assert name in member.read(path)
