"""Taps that come too soon: while the others play, straight after another, or before a slow answer."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE

POSITION = {"hands": ["Kd 4s 9c Jc", "5h 6h 7h Kc 9d"], "melds": [["6s 7s 8s"], []], "phase": "play"}
HOLD_THE_ANIMATION = """() => {
    const later = setTimeout;
    window.setTimeout = (action, ms, ...rest) => later(action, ms > 500 ? 600_000 : ms, ...rest);
}"""


def record_posts(player):
    sent = []
    player.page.on("request", lambda request: request.method == "POST" and sent.append(request.post_data))
    return sent


def hold_posts(player):
    held = []
    player.page.route(
        "**/games/*/", lambda route: held.append(route) if route.request.method == "POST" else route.continue_()
    )
    return held


def tap_at(tools, point, moment):
    """The time is given, so that a slow machine cannot stretch a pause."""
    for kind, points in (("touchStart", [point]), ("touchEnd", [])):
        tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": moment})


def sort_and_wait(player):
    """Whatever an earlier tap sent has been sent by the time that this is answered."""
    player.page.click("#sort")
    expect(player.page.locator("#sort")).to_have_attribute("value", "suit")


@pytest.mark.parametrize("control", ["#draw", "#take", "#meld-0", "[data-place=stock]"])
def test_a_tap_that_skips_the_others_turns_plays_nothing(visit, site, control):
    player = visit(viewport=PHONE, has_touch=True, reduced_motion="no-preference").start_at(site, "closed", **POSITION)
    player.page.evaluate(HOLD_THE_ANIMATION)
    player.press("discard", "Kd")
    player.page.wait_for_selector(".pacing #draw:enabled")
    player.page.wait_for_timeout(700)  # After this, it is no double tap.
    sent = record_posts(player)
    player.page.tap(control)
    expect(player.page.locator(".pacing")).to_have_count(0)
    sort_and_wait(player)
    assert ["tool=rank" in body for body in sent] == [True]


@pytest.mark.parametrize(("pause", "moves"), [(0.45, 1), (1, 2)])
def test_a_fingers_second_tap_does_not_press_the_next_button(visit, site, pause, moves):
    player = visit(viewport=PHONE, has_touch=True).start_at(site, **POSITION | {"phase": "draw"})
    box = player.page.locator("#draw").bounding_box()
    point = {"x": box["x"] + box["width"] - 20, "y": box["y"] + box["height"] / 2}
    tools, start = player.context.new_cdp_session(player.page), player.page.evaluate("Date.now() / 1000")

    sent = record_posts(player)
    tap_at(tools, point, start)
    player.page.wait_for_selector("#discard")
    tap_at(tools, point, start + pause)
    expect(player.page.locator(".refusal")).to_have_count(moves - 1)  # No card is selected for the discard.
    sort_and_wait(player)
    assert sum("action=" in body for body in sent) == moves


def test_a_discard_is_played_although_sort_is_still_waiting_for_its_answer(visit, site):
    player = visit().start_at(site, **POSITION)
    held = hold_posts(player)
    player.page.click("#sort")
    expect(player.page.locator("#busy")).to_be_visible()
    player.select("Kd")
    player.page.click("#discard")
    expect(player.page.locator("#busy")).to_be_visible()
    _sort, discard = held
    discard.continue_()
    expect(player.page.locator(".hand input")).to_have_count(3)
    expect(player.page.locator("#busy")).to_be_hidden()


def test_a_tap_during_a_slow_move_is_asked_for_again(visit, site):
    player = visit().start_at(site, **POSITION | {"phase": "draw"})
    held = hold_posts(player)
    for _impatient_click in range(2):
        player.page.click("#draw")
    expect(player.page.locator("#busy")).to_have_text("Waiting for the site to answer…", use_inner_text=True)
    player.page.click("#sort")
    expect(player.page.locator("#busy")).to_contain_text("press that again", use_inner_text=True)
    [draw] = held
    draw.continue_()
    expect(player.page.locator(".hand input")).to_have_count(5)
    expect(player.page.locator("#busy")).to_be_hidden()


def test_a_slow_second_tap_asks_before_it_discards_the_card_that_stayed_selected(visit, site):
    player = visit(viewport=PHONE, has_touch=True).start_at(site, **POSITION | {"phase": "draw", "pile": "3d"})
    player.select("Kd")
    box = player.page.locator("#take").bounding_box()
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    tools, start = player.context.new_cdp_session(player.page), player.page.evaluate("Date.now() / 1000")
    for seconds, then in ((3, "#discard"), (4, "#ask[open]")):
        tap_at(tools, point, start + seconds)
        player.page.wait_for_selector(then)
    expect(player.page.locator("#ask")).to_contain_text("Discard the selected card")
    assert len(player.table().hand) == 5


def test_a_tap_that_shuts_the_menu_plays_nothing(visit, site):
    player = visit(viewport=PHONE).start_at(site, **POSITION | {"phase": "draw"})
    sent = record_posts(player)
    player.page.click(".menu summary")
    player.page.click("#draw", force=True)
    expect(player.page.locator(".menu nav")).to_be_hidden()
    sort_and_wait(player)
    assert ["tool=rank" in body for body in sent] == [True]
