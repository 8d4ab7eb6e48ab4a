"""Crowded tables on small screens, and what a table weighs."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import DESK, LANDSCAPE, PHONE, TABLET
from tests.support.positions import FULL_FELT, LONG_HAND

RECTANGLES = "elements => elements.map(element => element.getBoundingClientRect().toJSON())"


@pytest.mark.parametrize("viewport", [PHONE, LANDSCAPE, TABLET, DESK], ids=lambda size: size["width"])
def test_a_hand_of_35_is_all_in_sight_with_targets_of_44_pixels(visit, site, viewport):
    player = visit(viewport=viewport).start_at(site, "closed-dirty", **LONG_HAND)
    boxes = player.page.eval_on_selector_all(".hand input, .actions button", RECTANGLES)
    assert len(boxes) == 35 + 5
    assert min(min(box["width"], box["height"]) for box in boxes) >= 44
    assert max(box["bottom"] for box in boxes) <= viewport["height"]
    assert max(box["right"] for box in boxes) <= viewport["width"]


def test_a_full_felt_stays_readable_with_no_sideways_scrolling(visit, site):
    player = visit().start_at(site, **FULL_FELT)
    for viewport in (PHONE, LANDSCAPE, TABLET, DESK):
        player.page.set_viewport_size(viewport)
        figures = player.page.eval_on_selector_all(".felt [role=img] > b", RECTANGLES)
        assert len(figures) == 14 + 19 * 3 + 30
        assert min(figure["height"] for figure in figures) >= 12
        assert player.overflow() == []


def test_a_script_trims_the_cards_on_a_screen_that_the_server_did_not_measure(visit, site):
    player = visit().start_at(site, **FULL_FELT | {"pile": "7s Ts"})
    for width, height in ((344, 600), (412, 719), (667, 375), (900, 560), (1024, 768), (1920, 1080)):
        player.page.set_viewport_size({"width": width, "height": height})
        expect(player.page.locator(".board")).to_be_in_viewport(ratio=0.995)


def first_visit(visit, player, address):
    """Opens the table in a new profile. Returns that visitor, and a list of their requests that keeps growing."""
    newcomer, finished = visit(storage_state=player.context.storage_state()), []
    newcomer.page.on("requestfinished", lambda request: finished.append(request))  # noqa: PLW0108 - no built-ins
    newcomer.page.goto(address, wait_until="networkidle")
    return newcomer, finished


def weight(requests):
    total = sum(request.sizes()["responseBodySize"] for request in requests)
    print(f"{total} bytes")
    return total


def test_the_first_table_and_a_moves_answer_are_light(visit, site):
    owner = visit().start_at(site, **FULL_FELT)
    player, finished = first_visit(visit, owner, owner.page.url)
    assert weight(finished) <= 100_000
    player.press("take")
    assert 0 < weight(request for request in finished if request.method == "POST") <= 10_000


def test_a_first_table_with_four_faces_and_a_chat_is_light_too(visit, site):
    owner = visit().sign_up()
    game = site.self_play(f"start({owner.name!r}, 'open', 4, 7)")
    site.self_play(f"play_on({game!r}, 20)")
    _player, finished = first_visit(visit, owner, f"/games/{game}/")
    assert weight(finished) <= 100_000
