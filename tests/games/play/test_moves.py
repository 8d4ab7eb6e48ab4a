"""The table's form contract."""

import pytest
from django.test import Client

from games.names import seat_name
from tests.support.arranging import POT
from tests.support.client_player import ClientPlayer
from tests.support.reading import Page

pytestmark = pytest.mark.django_db

HANDS = ["5s 6s 7s 9d 9d Kd 8h", "Kh Qh"]
HTMX = {"headers": {"HX-Request": "true"}}


@pytest.mark.parametrize(
    ("mode", "position", "actions"),
    [
        ("open", {"pile": "4h"}, {"draw", "take"}),
        ("open", {}, {"draw"}),
        ("closed", {"pile": "4h"}, {"draw", "take meld", "take add 0"}),
        ("quick", {"pile": "4h", "melds": [[], []]}, {"draw"}),
        ("open", {"phase": "play"}, {"meld", "add 0", "discard"}),
        ("open", {"turn": 1}, set()),
    ],
)
def test_only_the_actions_of_the_phase_are_enabled_all_in_one_form(player, mode, position, actions):
    page = player.start_at(mode, **{"hands": HANDS, "melds": [["5h 6h 7h"], []]} | position)
    assert sorted(page.actions) == sorted(actions)
    assert sorted(page.hand) == sorted(HANDS[0].split())
    assert len(page.soup.select("form:has([name=action])")) == 1
    assert page.value("version") == str(page.version)


def test_a_whole_turn(player):
    player.start_at(hands=HANDS, melds=[["5h 6h 7h"], []])
    assert "Qs" in player.press("draw", "Kd").hand
    player.press("meld", "7s 5s 6s")
    assert player.press("add 0", "8h").melds[0] == ["5h 6h 7h 8h", "5s 6s 7s"]
    page = player.press("discard", "9d")
    assert (sorted(page.hand), page.pile, page.actions) == (["9d", "Kd", "Qs"], "9d", [])
    assert f"{seat_name(player.game.seats.get(number=1))} is playing" in page.text(".prompt")


def test_a_closed_pile_shows_its_top_card_and_is_taken_by_melding_it(player):
    page = player.start_at("closed", hands=HANDS, pile="3c Jc 9c")
    assert page.pile == "9c"
    page = player.press("take meld", "9d 9d")
    assert page.melds[0] == ["9c 9d 9d"]
    assert {"3c", "Jc"} <= set(page.hand)


def test_htmx_gets_the_fragment_and_nothing_when_it_is_up_to_date(player):
    version = player.start_at(hands=HANDS).version
    refresh = player.table().soup.select_one("#table")["hx-get"]
    assert player.client.get(refresh, **HTMX).status_code == 204
    response = player.send("draw", **HTMX)
    assert response.status_code == 200
    assert "<html" not in response.text
    assert "no-store" in response["cache-control"]
    assert Page(response.text).hand == player.table().hand
    assert Page(player.client.get(refresh, **HTMX).text).version > version


@pytest.mark.parametrize(
    ("action", "cards", "cause"),
    [
        ("meld", "5s 6s Kd", "suit"),
        ("meld", "", "three cards"),
        ("draw", "", "already"),
        ("discard", "", "exactly one card"),
        ("discard", "9d 9d", "exactly one card"),
        ("add 0", "", "Select cards"),
        ("add 7", "8h", "no such meld"),
        ("undo", "", "nothing to undo"),
        ("<b>dance</b>", "", "<b>dance</b>"),
        ("", "", "Press one of"),
    ],
)
def test_a_refused_move_gets_422_and_keeps_the_table_and_the_selection(player, action, cards, cause):
    before = player.start_at(hands=HANDS, phase="play")
    response = player.send(action, cards)
    page = Page(response.text)
    assert response.status_code == 422
    assert cause in page.text(".refusal")
    assert (page.version, page.hand, page.selected) == (before.version, before.hand, cards.split())


@pytest.mark.parametrize("data", [{}, {"version": "x"}, {"card": "Zz"}, {"card": "\x00"}, {"action": "add 1e9"}])
def test_a_malformed_request_is_refused_with_the_table(player, data):
    version = player.start_at(hands=HANDS, phase="play").version
    response = player.client.post(player.url, data and {"version": version, "action": "discard", "card": "Kd"} | data)
    assert response.status_code == 422
    assert Page(response.text).version == version


def test_a_move_works_as_people_type_it(player):
    player.start_at(hands=["Ts Js Qs 4d 5h", "Kh"], phase="play")
    assert player.press(" MELD ", "10♠,js QS").melds[0] == ["Ts Js Qs"]


@pytest.mark.parametrize(("action", "cards"), [("discard", "9d"), ("meld", "5s 6s 7s"), ("discard", "")])
def test_an_old_version_gets_409_with_the_current_table(player, action, cards):
    old = player.start_at(hands=HANDS, phase="play").version
    now = player.press("meld", "5s 6s 7s")
    response = player.send(action, cards, old)
    page = Page(response.text)
    assert response.status_code == 409
    assert (page.version, page.hand) == (now.version, now.hand)
    assert "moved on" in page.text(".refusal")


def test_a_move_out_of_turn_is_refused(player):
    player.start_at(hands=HANDS, turn=1)
    response = player.send("draw")
    assert (response.status_code, Page(response.text).text(".refusal")) == (422, "It is not your turn yet.")


def test_undo_steps_back_one_meld_at_a_time_and_raises_the_version(player):
    player.start_at(hands=HANDS, melds=[["5h 6h 7h"], []])
    pages = [player.press("draw"), player.press("meld", "5s 6s 7s"), player.press("add 0", "8h")]
    pages += [player.press("undo"), player.press("undo")]
    assert [(page.hand, page.melds) for page in pages[3:]] == [(page.hand, page.melds) for page in pages[1::-1]]
    assert [page.version for page in pages] == sorted({page.version for page in pages})
    assert "undo" not in pages[-1].actions
    player.press("discard", "Kd")
    assert [move.notation for move in player.game.deals.get().moves.all()] == ["draw", "discard Kd"]


def test_a_pot_cannot_be_undone(player):
    player.start_at(hands=["5s 6s 7s 8s", "Kh"], pots=[POT], phase="play")
    player.press("meld", "5s 6s 7s")
    page = player.press("add 0", "8s")
    assert sorted(page.hand) == sorted(POT.split())
    assert "You picked up a pot." in page.text(".warning")
    assert player.send("undo").status_code == 422


@pytest.mark.parametrize("suffix", ["", "resign/", "rematch/", "record.json", "deals/1/"])
def test_a_practice_game_is_its_players_alone(player, suffix):
    version = player.start_at(hands=HANDS).version
    other = ClientPlayer(Client())
    other.start()
    for client in (Client(), other.client):
        assert client.get(player.url + suffix).status_code in (404, 405)
        assert client.post(player.url + suffix, {"version": version, "action": "draw"}).status_code in (404, 405)
    assert player.table().version == version
