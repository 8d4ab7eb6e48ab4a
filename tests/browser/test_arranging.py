"""Putting one's own hand in order, by mouse, by finger and by keyboard."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE
from tests.support.reading import Page
from tests.support.servers import eventually

POSITION = {"hands": ["5s 9s 3h 9h Kc Kc 4d", "Kh Qh 4c"], "phase": "play"}
SORTED = ["5s", "9s", "3h", "9h", "Kc", "Kc", "4d"]


def point_on(player, selector, across=0.5):
    box = player.page.locator(selector).first.bounding_box()
    return {"x": box["x"] + box["width"] * across, "y": box["y"] + box["height"] / 2}


def drag(player, start, end, pointer):
    if pointer == "mouse":
        player.page.mouse.move(**start)
        player.page.mouse.down()
        player.page.mouse.move(**end, steps=3)
        player.page.mouse.up()
        return
    tools = player.context.new_cdp_session(player.page)
    for kind, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
        tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def saving(player):
    return player.page.expect_response(lambda answer: "tool=arrange" in (answer.request.post_data or ""))


@pytest.mark.parametrize("pointer", ["mouse", "finger"])
def test_a_dragged_card_stays_where_it_was_put_on_every_device(visit, site, pointer):
    player = visit(viewport=PHONE, has_touch=pointer == "finger").start_at(site, **POSITION)
    player.select("3h")
    with saving(player):
        drag(player, point_on(player, "[value='5s']"), point_on(player, "[value='9h']", 0.8), pointer)
    expected = ["9s", "3h", "9h", "5s", "Kc", "Kc", "4d"]
    assert player.table().hand == expected
    expect(player.page.locator(".hand :checked")).to_have_value("3h")
    other_device = visit(storage_state=player.context.storage_state())
    other_device.page.goto(player.page.url)
    assert other_device.table().hand == expected


def test_a_finger_that_slips_selects_and_one_that_swipes_to_the_pile_plays_nothing(visit, site):
    player = visit(viewport=PHONE, has_touch=True).start_at(site, **POSITION)
    drag(player, point_on(player, "[value='9s']", 0.1), point_on(player, "[value='9s']", 0.8), "finger")
    drag(player, point_on(player, "[value='4d']"), point_on(player, ".pile"), "finger")
    assert player.press("meld", "9s") == 422
    assert (player.table().hand, player.table().selected) == (SORTED, ["9s"])


def test_keys_move_a_card_and_the_right_one_of_two_twins_is_played(visit, site):
    player = visit().start_at(site, **POSITION)
    player.page.locator("[value=Kc]").first.focus()
    for _place in range(4):
        player.page.keyboard.press("Shift+ArrowLeft")
    expect(player.page.locator("#announcer")).to_have_text("King of clubs: place 1 of 7.")
    player.page.keyboard.press("Space")
    player.page.keyboard.press("x")
    expect(player.page.locator(".hand input")).to_have_count(6)
    expected = ["5s", "9s", "3h", "9h", "Kc", "4d"]
    assert player.table().hand == expected
    eventually(lambda: Page(player.page.request.get(player.page.url).text()).hand == expected, "the order to be saved")
