"""Folded melds, the seats' last moves, and what is left to act out."""

import re
from pathlib import Path

import pytest

from games.play.display.fitting import SHAPES
from tests.support.arranging import POT, arrange
from tests.support.members import ABOUT_TO_CLOSE, start_game, win
from tests.support.positions import FULL_FELT
from tests.support.reading import Page, cards_in

pytestmark = pytest.mark.django_db


def board_classes(page):
    return set(page.soup.select_one("form.board")["class"])


def test_the_style_sheet_has_every_size_that_the_server_may_name():
    styles = Path("static/css/screens.css").read_text(encoding="utf-8")
    defined = set(re.findall(r"\.(\w+)-(\d+) \{ --\1: \2; \}", styles))
    assert defined == {(shape.name, str(size)) for shape in SHAPES for size in shape.sizes}


def test_melds_fold_only_on_a_crowded_felt_and_open_again_without_a_script(player):
    assert not any("fold" in name for name in board_classes(player.start_at(hands=["5s", "Kh"])))
    page = player.start_at(**FULL_FELT | {"turn": 1})
    assert "small-fold" in board_classes(page)
    run = page.soup.select_one("a.meld")
    assert len(run.select(".tucked")) == 12
    assert len([card["aria-label"] for card in run.select("[role=img]")]) == 14
    spread = Page(player.client.get(player.url + run["href"]).text)
    assert not any("fold" in name for name in board_classes(spread))
    assert spread.soup.select_one("#table")["hx-get"].endswith("&spread")


def test_a_fold_never_hides_an_end_or_a_wild(player):
    page = player.start_at("closed", hands=["5s", "Kh"], melds=[["3h 4h JK 6h 7h", "Ks Kh Kd Kc", "3s 4s 5s 6s"], []])
    for card in page.soup.select(".tucked"):
        card.decompose()
    assert [cards_in(meld) for meld in page.soup.select(".ours .meld")] == ["3h JK 7h", "Ks Kd", "3s 4s 5s 6s"]


def test_each_seat_shows_its_last_move_even_after_the_viewer_has_played(club):
    ana, bruno, carla, dino = club
    arrange(start_game(*club).id, hands=["5s 9d", "Kh 3c", "Qh 7d", "Jh 4c"], turn=1, stock="2d 3d 4d 5d 6d 8d 9h Th")
    for player, action, discard in (
        (bruno, "draw", "Kh"),
        (carla, "take", "7d"),
        (dino, "draw", "Jh"),
        (ana, "draw", "9d"),
    ):
        player.press(action)
        page = player.press("discard", discard)
    assert page.text(".seat.right") == "2 Bruno 2 cards. to play"
    assert page.text(".seat.far") == "2 Carla partner 2 cards. took pile threw 7"
    assert page.text(".seat.left") == "2 Dino 2 cards. drew threw J"
    assert page.soup.select_one(".seat.left .word")["aria-label"] == "Jack of hearts"
    assert not page.soup.select("[data-flight]")


def test_a_pot_that_came_with_the_discard_is_told_of(ana, bruno):
    arrange(start_game(ana, bruno).id, hands=["5s", "Kh 3c"], pots=[POT], phase="play")
    assert ana.press("discard", "5s").text(".warning") == "You picked up a pot."
    assert bruno.table().text(".warning") == ""


def test_the_closing_turn_waits_for_a_player_until_they_begin_the_next_deal(ana, bruno):
    game = start_game(ana, bruno, length=2)
    game.deals.update(starter=0)
    arrange(game.id, **ABOUT_TO_CLOSE | {"hands": ["Th Kd", "Qh 4c"]})
    ana.press("add 0", "Th")
    ana.press("discard", "Kd")
    page = bruno.table()
    closing = page.soup.select_one("#closing")
    assert [line["data-to"] for line in closing.select("[data-flight]")] == ["meld-0-0", "pile"]
    assert "Ana discarded K♦." in page.text(".last-deal")
    assert len(closing.select(".held")) == 2
    assert len(page.hand) == 11
    assert not bruno.press("draw").soup.select("#closing, .last-deal")


def test_an_old_game_opens_straight_at_its_result(time, ana, bruno):
    win(start_game(ana, bruno), ana)
    assert bruno.table().soup.select("#closing")
    time.run_for(days=8)
    assert not bruno.table().soup.select("#closing")


def test_a_form_without_a_speed_keeps_the_chosen_one(client):
    client.post("/settings/table/", {"speed": "slow"})
    client.post("/settings/table/", {"sound": "on"})
    assert Page(client.get("/").text).soup.body["class"] == ["sound", "speed-slow"]
