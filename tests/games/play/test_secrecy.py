"""Hidden cards reach no page."""

import re

import pytest
from django.contrib import admin

from games.models import Deal, Game, Hand, Move
from tests.support.arranging import POT, arrange

pytestmark = pytest.mark.django_db

ONE = {"hands": ["5s 9d", "Kh Qh"], "stock": "Qs Js 3s", "pots": [POT], "pile": "4h 8h"}
OTHER = ONE | {"hands": ["5s 9d", "As 2s"], "stock": "7d 7s 7c", "pots": [" ".join(reversed(POT.split()))]}


def without_tokens(html):
    return re.sub(r'(csrfmiddlewaretoken" value|shown|version"? ?(value)?)="?[^"]+"', "", html)


@pytest.mark.parametrize(("mode", "buried"), [("open", "4h"), ("closed", "Tc")])
def test_two_games_that_differ_only_in_hidden_cards_give_the_same_page(player, mode, buried):
    game, pages = player.start(mode), []
    for position in (ONE, OTHER | {"pile": f"{buried} 8h"}):
        arrange(game.id, **position)
        pages.append(without_tokens(player.client.get(player.url).text))
    assert pages[0] == pages[1]


def test_the_log_does_not_name_a_card_that_the_computer_drew(player):
    player.start_at(hands=["5s 9d", "Kh 7c"], stock="2s 4d 4c", turn=1)
    page = player.let_computers_play()
    assert "2s" in player.game.deals.get().hands.get(seat=1).cards
    assert "2♠" not in page.text()
    assert "2 of spades" not in str(page.soup)


def test_the_admin_shows_games_and_no_hidden_card(player, admin_client):
    game = player.start()
    arrange(game.id, **ONE)
    player.press("draw")
    assert str(game) in admin_client.get("/admin/games/game/?mode__exact=open").text
    page = admin_client.get(f"/admin/games/game/{game.id}/change/").text
    assert game.seats.first().user.username in page
    assert not re.search(r"\b(5s|9d|Kh|Qh|Qs|Js|Td)\b", page)
    assert not any(map(admin.site.is_registered, (Deal, Hand, Move)))


@pytest.mark.parametrize("lookup", ["deals__hands__cards__icontains", "deals__stock__0", "seats__draft__icontains"])
def test_admin_filters_cannot_probe_for_cards(admin_client, lookup):
    assert admin_client.get("/admin/games/game/", {lookup: "Kh"}).status_code == 400


def test_the_admin_cannot_change_a_game(player, admin_client):
    game = player.start()
    for path in ("add", f"{game.id}/change", f"{game.id}/delete"):
        assert admin_client.post(f"/admin/games/game/{path}/", {"post": "yes"}).status_code == 403
    assert Game.objects.get().version == game.version
