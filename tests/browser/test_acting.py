"""The others' turns are acted out: as they happen, on opening a game, and again at the press of a button."""

import pytest
from playwright.sync_api import expect

CLOSING = {
    "hands": ["Kd 4s", "Jh"],
    "melds": [[], ["4h 5h 6h 7h 8h 9h Th"]],
    "pot_taken": [True, True],
    "stock": "Qh 3s",
    "phase": "play",
}
# Notes each caption, and whether the finished deal's table was over the page then.
LISTEN = """
    window.said = [];
    new MutationObserver((changes) => {
        const caption = changes.find(({ target }) => target.id === "caption")?.target;
        if (caption?.textContent) said.push([caption.textContent, Boolean(document.querySelector(".board.closing"))]);
    }).observe(document, { childList: true, subtree: true });
"""


@pytest.fixture
def player(visit):
    player = visit(reduced_motion="no-preference")
    player.context.add_init_script(LISTEN)
    player.page.goto("/settings/table/")
    player.page.check("[name=sound]")
    player.page.get_by_label("Fast").check()
    player.click("Save")
    return player


def acted_out(player, last_words):
    """Waits for the acting to end, and gives what was said since the last call."""
    player.page.wait_for_function("(words) => said.at(-1)?.[0].includes(words)", arg=last_words)
    expect(player.page.locator(".pacing, .in-flight")).to_have_count(0)
    return player.page.evaluate("said.splice(0)")


def verbs(said):
    return [text.split()[2] for text, _is_closing in said]


def test_a_turn_is_acted_out_as_it_happens_on_request_and_once_on_each_device(player, site):
    player.start_at(site, hands=["Kd 4s", "5h 6h 7h Kc 9c"], phase="play")
    player.page.evaluate("localStorage.clear()")
    player.page.reload()
    player.press("discard", "Kd")
    turn = acted_out(player, "discarded")
    assert verbs(turn)[-2:] == ["laid", "discarded"]
    expect(player.page.locator(".coming, .growing")).to_have_count(0)

    player.page.reload()
    expect(player.page.locator(".scripted:not(.pacing)")).to_be_visible()
    assert player.page.evaluate("said") == []
    player.page.click("#replay")
    assert acted_out(player, "discarded") == turn

    player.page.evaluate("localStorage.clear()")
    player.page.reload()
    assert acted_out(player, "discarded") == turn


@pytest.mark.parametrize(("length", "then"), [(1, ".result h1"), (2, ".last-deal[open]")])
def test_the_closing_turn_is_acted_out_before_the_result_or_the_next_deal(player, site, length, then):
    player.start("open", length=length)
    site.arrange(player.page.url, **CLOSING)
    player.page.evaluate("localStorage.clear()")
    player.page.reload()
    player.press("discard", "Kd")
    said = acted_out(player, "closed")
    assert "added" in verbs(said)
    assert all(is_closing for _text, is_closing in said)
    expect(player.page.locator(".board.closing")).to_have_count(0)
    expect(player.page.locator(then)).to_be_in_viewport()


def test_a_tap_that_skips_the_closing_turn_presses_nothing_under_it(visit, site):
    player = visit(has_touch=True, reduced_motion="no-preference").start_at(site, **CLOSING)
    game = player.page.url
    player.page.evaluate("() => { const later = setTimeout; setTimeout = (f, ms) => later(f, ms > 500 ? 6e5 : ms) }")
    player.press("discard", "Kd")
    player.page.wait_for_selector(".board.closing")
    posts = []
    player.page.on("request", lambda request: request.method == "POST" and posts.append(request))
    player.page.get_by_role("button", name="Rematch").tap(force=True)
    expect(player.page.locator(".board.closing")).to_have_count(0)
    player.page.reload()
    assert (posts, player.page.url) == ([], game)
