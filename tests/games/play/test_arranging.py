"""A player's own order of cards, and a selection that outlasts the draw."""

import pytest
from django.test import Client

from tests.support.arranging import arrange
from tests.support.members import start_game
from tests.support.reading import Page

pytestmark = pytest.mark.django_db
HANDS = ["5s Ks 3h 5h", "Kh Qh 4c"]
MINE = ["5h", "Ks", "3h", "5s"]


def put_in_order(player, cards, deal=1):
    return player.client.post(player.url, {"tool": "arrange", "deal": deal, "card": cards})


def sort(player):
    order = player.table().soup.select_one("#sort")["value"]
    return Page(player.client.post(player.url, {"tool": order}, follow=True).text).hand


def test_an_order_is_kept_across_turns_and_devices_and_new_cards_go_last(ana, bruno):
    arrange(start_game(ana, bruno).id, hands=HANDS, stock="As 4d 9c 8c 7c")
    versions = ana.table().version, bruno.table().version
    assert put_in_order(ana, MINE).status_code == 204
    assert (ana.table().version, bruno.table().version) == versions
    assert ana.press("draw").hand == [*MINE, "As"]
    ana.press("discard", "Ks")
    bruno.press("draw")
    assert bruno.press("discard", "4d").hand == ["Qh", "Kh", "4c"]
    ana.client = Client()
    ana.client.force_login(ana.user)
    assert ana.table().hand == ["5h", "3h", "5s", "As"]


def test_sort_goes_round_to_the_players_own_order_again(player):
    player.start_at(hands=HANDS)
    put_in_order(player, MINE)
    assert [sort(player) for _press in range(3)] == [["5s", "Ks", "3h", "5h"], ["3h", "5s", "5h", "Ks"], MINE]


def test_an_undone_meld_returns_to_its_places(player):
    player.start_at(hands=["5s 6s 7s Kd 9h", "Kh"], phase="play")
    put_in_order(player, order := ["7s", "Kd", "5s", "9h", "6s"])
    assert player.press("meld", "5s 6s 7s").hand == ["Kd", "9h"]
    assert player.press("undo").hand == order


def test_an_order_neither_adds_nor_loses_a_card(player):
    player.start_at(hands=HANDS)
    put_in_order(player, ["5h", "5h", "JK", "Ks"])
    assert player.table().hand == ["5h", "Ks", "5s", "3h"]


@pytest.mark.parametrize(
    ("cards", "deal", "status"), [(MINE, 2, 204), (["1z"], 1, 422), ([], 1, 422), (MINE, "x", 422)]
)
def test_an_order_for_another_deal_or_that_cannot_be_read_changes_nothing(player, cards, deal, status):
    before = player.start_at(hands=HANDS).hand
    assert put_in_order(player, cards, deal).status_code == status
    assert player.table().hand == before


@pytest.mark.parametrize("action", ["draw", "take"])
@pytest.mark.parametrize("headers", [{}, {"HX-Request": "true"}])
def test_a_selection_survives_the_draw(player, action, headers):
    player.start_at(hands=HANDS, pile="9d")
    page = Page(player.send(action, "5s 5h", follow=True, headers=headers).text)
    assert (len(page.hand), page.selected) == (5, ["5s", "5h"])
    assert Page(player.send("discard", "5s", follow=True, headers=headers).text).selected == []


def test_of_two_equal_cards_the_one_that_went_last_is_marked_as_new(player):
    player.start_at(hands=HANDS, stock="Ks 4d 9c")
    put_in_order(player, MINE)
    held = player.press("draw").soup.select(".held")
    assert ["fresh" in card["class"] for card in held] == [False, False, False, False, True]
