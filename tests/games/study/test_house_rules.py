"""A rule set and vulnerability stay with a deal in its record, its replay and its copies."""

import json
from dataclasses import replace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from buraco import bots, rules
from games import audit
from games.models import Game
from games.play.services.moves import apply_moves
from games.store import StoredGame
from tests.support.house_rules import rule_set, start_under
from tests.support.members import Member
from tests.support.reading import Page

pytestmark = pytest.mark.django_db

OURS = rule_set("italiano", jokers=2, joker=50, values="ten", opening=75)


@pytest.fixture
def eva():
    return Member("Eva")


def play_out(eva, mode, length):
    """Play a game for two deals at most, always from the same decks. Returns the records that the site exports."""
    game = start_under(eva.user, mode, length=length, name="Ours")
    eva.url = game.get_absolute_url()
    stored = StoredGame.lock(game.id)
    while not stored.game.is_over and stored.deal.row.number <= 2:
        _after, moves = bots.play_turn(stored.deal.state, [], bots.LEVELS["medium"])
        apply_moves(stored, stored.mover, moves, timezone.now())
    return eva.client.get(f"{eva.url}record.json").json()


def upload(eva, records):
    file = SimpleUploadedFile("record.json", json.dumps(records).encode())
    return eva.client.post("/replay/", {"file": file}, follow=True)


def test_a_vulnerable_deal_is_the_same_deal_wherever_it_goes(eva):
    [first] = play_out(eva, OURS, length=1)
    records = play_out(eva, OURS, length=2 * max(first["scores"]))  # So that the first deal leaves one side halfway.
    record, deal_url = records[1], f"{eva.url}deals/2/"
    assert sorted(record["vulnerable"]) == [False, True]
    assert list(audit.faults()) == []

    read_back = rules.Record.from_json(record)
    assert (record["format"], read_back.start.mode) == (2, OURS)
    assert list(rules.scores(read_back.replay().deal)) == record["scores"]
    assert read_back.shuffle_fault() == ""
    assert eva.read(f"{eva.url}shuffle/").count("gives exactly the deck that was dealt") == len(records)

    [(uploaded_url, _status)] = upload(eva, record).redirect_chain
    for url in (uploaded_url, f"{deal_url}replay/"):
        assert eva.read(f"{url}?turn=0").count("Vulnerable: 75 to open") == 1
        ending = eva.read(f"{url}?turn=999", ".story b")
        assert [int(side.rpartition(": ")[2]) for side in ending.split(" · ")] == record["scores"]

    # From each side's first turn: the player keeps that side's vulnerability, though they move to seat 0.
    second_turn = next(index for index, move in enumerate(record["moves"]) if move.startswith("discard")) + 1
    for move, side in ((0, record["starter"]), (second_turn, 1 - record["starter"])):
        eva.url = eva.client.post(f"{deal_url}again/", {"move": move})["location"]
        state = StoredGame.read(eva.game.id).deal.state
        assert (state.mode, eva.game.rules_name) == (OURS, "Ours")
        assert state.vulnerable == (record["vulnerable"][side], record["vulnerable"][1 - side])
    assert list(audit.faults()) == []


def test_a_plain_game_to_a_target_is_still_written_in_format_1(eva):
    [first] = play_out(eva, rules.MODES["open-dirty"], length=1)
    records = play_out(eva, rules.MODES["open-dirty"], length=2 * max(first["scores"]))
    assert [record["format"] for record in records] == [1, 1]


def test_an_upload_says_what_is_wrong_with_its_house_rules(eva):
    record = {"format": 2, "mode": "open", "position": {"hands": ["5s", "Kh"], "stock": "3c"}, "moves": []}
    impossible = upload(eva, record | {"rules": {"opening": 75, "pile": "open-meld"}})
    assert impossible.status_code == 422
    assert "cannot go with a pile" in Page(impossible.text).text()
    assert "so they were left out" in upload(eva, record | {"format": 1, "rules": {"jokers": 4}}).text
    assert "so they were left out" not in upload(eva, record | {"rules": {"jokers": 4}}).text


def test_rules_that_no_switch_gives_are_refused_on_export(eva):
    play_out(eva, rules.MODES["open"], length=1)
    Game.objects.update(mode_values=replace(rules.MODES["open"], closing_bonus=200).to_json())
    assert "cannot be written down" in eva.client.get(f"{eva.url}record.json", follow=True).text
