"""Hidden cards reach no page."""

import re

import pytest
from django.contrib import admin

from games.models import Deal, Game, Hand, Move, Seat
from tests.support.arranging import POT, arrange
from tests.support.house_rules import rule_set, start_under
from tests.support.members import start_game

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


@pytest.mark.parametrize(
    ("mode", "buried", "moves"),
    [
        (rule_set("italiano"), "4h", ["take", "meld 5s 6s 7s Ah As Ad"]),
        (rule_set("internazionale"), "4h", ["take", "discard 9d", "meld Ah As Ad", "undo"]),
        (rule_set("closed", opening=90), "Tc", ["take meld 8s 8c Ah As Ad", "take meld 8s 5s 6s 7s Ah As Ad"]),
    ],
    ids=str,
)
def test_under_house_rules_no_answer_depends_on_hidden_cards(ana, mode, buried, moves):
    game, answers = start_under(ana.user, mode), []
    ana.url = game.get_absolute_url()
    for position in (ONE, OTHER | {"pile": f"{buried} 8h"}):
        Seat.objects.update(draft=[])
        hands = ["5s 6s 7s 8s 8c Ah As Ad 9d", position["hands"][1]]
        arrange(game.id, vulnerable=(True, True), **position | {"hands": hands})
        sent = (ana.send(*re.fullmatch(r"(take meld|\w+) ?(.*)", move).groups(), follow=True) for move in moves)
        answers.append([without_tokens(response.text) for response in sent])
    assert answers[0] == answers[1]


def test_an_opening_that_can_still_be_undone_is_hidden_from_the_other_side(ana, bruno):
    game = start_game(ana, bruno, mode="open-dirty")
    Game.objects.update(mode_values=rule_set("open-dirty", opening=75).to_json())
    arrange(game.id, vulnerable=(True, False), hands=["Ah As Ad Ks Kh Kd 9d 4c", "4h"], phase="play")
    before = bruno.table()
    ana.press("meld", "Ah As Ad Ks Kh Kd")
    after = bruno.table()
    assert "Vulnerable" in after.text(".theirs")
    assert (after.text("#table"), after.version) == (before.text("#table"), before.version)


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
