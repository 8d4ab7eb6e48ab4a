import json
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.utils import timezone

from buraco import bots, rules
from games import audit
from games.models import Game
from games.play.services import moves
from games.store import StoredGame
from games.study.services import uploads
from tests.support.client_player import ClientPlayer
from tests.support.reading import Page, cards_in

pytestmark = pytest.mark.django_db


@pytest.fixture
def finished(player):
    """A four-player deal that `medium` has played out in every seat."""
    stored = StoredGame.lock(player.start("burraco", players=4).id)
    while seat := stored.mover:
        moves.apply_moves(stored, seat, bots.play_turn(stored.deal.state, (), bots.LEVELS["medium"])[1], timezone.now())
    return rules.read_records(player.client.get(f"{player.url}record.json").content)[0]


def hands_in(page):
    return sorted(sorted(cards_in(hand).split()) for hand in page.soup.select(".open-hand"))


def upload(data):
    return Client().post("/replay/", {"file": SimpleUploadedFile("deal.json", data)}, follow=True)


def test_each_turn_has_an_address_with_every_hand_open(player, finished):
    def at(turn):
        return Page(player.client.get(f"{player.url}deals/1/replay/", {"turn": turn}).text)

    assert hands_in(at("")) == sorted(map(sorted, finished.start.hands))
    assert "discarded" in at(1).text(".story")
    end = at(9999)
    assert hands_in(end) == sorted(map(sorted, finished.replay().deal.hands))
    assert all(str(score) in end.text(".story") for score in player.game.scores)
    assert not end.soup.select("#later[href]")
    assert Client().get(f"{player.url}deals/1/replay/").status_code == 404


def test_a_deal_in_progress_has_no_replay_and_cannot_be_played_again(player):
    player.start()
    assert player.client.get(f"{player.url}deals/1/replay/").status_code == 404
    assert player.client.post(f"{player.url}deals/1/again/").status_code == 404


def test_the_other_side_gets_the_next_seats_cards(player, finished):
    again = ClientPlayer(player.client)
    [again.url] = {player.client.post(f"{player.url}deals/1/again/")["location"] for _click in range(2)}
    state = StoredGame.read(again.game.id).deal.state
    assert state.hands == finished.start.hands[1:] + finished.start.hands[:1]
    assert (state.stock, state.pots, state.turn) == (
        finished.start.stock,
        finished.start.pots,
        (finished.start.turn - 1) % 4,
    )
    assert (again.game.kind, again.game.commitment) == ("practice", "")


def test_any_position_can_be_tried_from_the_seat_to_move(player, finished):
    for move in range(0, len(finished.moves), 9):
        before = rules.Record(finished.start, finished.moves[:move]).replay().deal
        again = ClientPlayer(player.client)
        again.url = player.client.post(f"{player.url}deals/1/again/", {"move": move})["location"]
        table = again.table()
        assert (sorted(table.hand), bool(table.actions)) == (sorted(before.hand), True)
        assert table.melds[0] == [str(meld) for meld in before.melds[before.side]]
    assert list(audit.faults()) == []
    count = Game.objects.count()
    assert "nothing left to try" in player.client.post(f"{player.url}deals/1/again/", {"move": 9999}, follow=True).text
    assert Game.objects.count() == count


def test_a_downloaded_record_can_be_opened_and_is_forgotten_after_a_week(finished):
    response = upload(json.dumps([finished.to_json()] * 2, indent=1).encode("utf-16"))
    page = Page(response.text)
    assert hands_in(page) == sorted(map(sorted, finished.start.hands))
    assert page.text(".note").startswith("✓ The deck follows")
    assert page.text(".note code") == finished.shuffle.commitment
    assert page.text("main > .turn-links") == "Deal 1 Deal 2"
    uploads.forget_old(timezone.now() + timedelta(days=8))
    assert Client().get(response.request["PATH_INFO"]).status_code == 404


def test_an_uploaded_record_is_shown_up_to_a_refused_move(finished):
    address = upload(json.dumps(finished.to_json() | {"moves": ["draw", "\x00\ud800<b>"]}).encode()).request[
        "PATH_INFO"
    ]
    assert "against the rules" in Page(Client().get(address, {"turn": 1}).text).text(".story")


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"{", "line 1"), (b" " * 500_001, "500 KB"), (rb'{"mode": "\ud800"}', "mode"), (b"\x89PNG\r\n", "line 1")],
    ids=["cut short", "large", "unknown mode", "a picture"],
)
def test_a_file_that_cannot_be_opened_says_why(db, data, cause):
    response = upload(data)
    assert (response.status_code, cause in Page(response.text).text(".banner")) == (422, True)
