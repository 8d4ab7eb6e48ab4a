"""A whole deal in Firefox and in WebKit, the engine of Safari."""

from contextlib import ExitStack

import pytest

from benchmarks.live.servers import NotInstalledError, eventually
from tests.support.browsing import PHONE
from tests.support.other_browsers import firefox, webkit
from tests.support.reading import Page

MODE = "quick"
SHIFT = "\ue008"
NOTE_PROBLEMS = """["error", "securitypolicyviolation"].forEach((type) => addEventListener(type, (event) => {
    (window.problems ??= []).push(event.message ?? event.blockedURI);
}))"""


@pytest.fixture(params=[firefox, webkit])
def browser(request, tmp_path):
    with ExitStack() as stack:
        try:
            yield stack.enter_context(request.param(tmp_path))
        except NotInstalledError as error:
            pytest.skip(str(error))


def table_in(browser):
    return Page(browser.evaluate("document.documentElement.outerHTML"))


def start(browser, site):
    browser.goto(f"{site.url}/play/?mode={MODE}")
    browser.click("main form .go")
    browser.wait_for("#table")
    eventually(lambda: browser.evaluate("document.readyState") == "complete", "the table's scripts")
    browser.evaluate(NOTE_PROBLEMS)


def my_turn(browser):
    browser.wait_for("#live.pacing, button[name=action]:enabled, #table.ended")
    browser.press_key(SHIFT)  # Any key skips what is being acted out.
    browser.wait_for("#live:not(.pacing) :is(button[name=action]:enabled, #table.ended)")
    return table_in(browser)


def press(browser, action, cards):
    """Says whether the move was accepted."""
    while browser.has(".hand :checked"):
        browser.click(".hand :checked")
    for card in cards:
        browser.click(f".hand [value='{card}']:not(:checked)")
    browser.evaluate("void (window.shown = document.getElementById('table'))")
    browser.click(f"button[name=action][value='{action}']")
    if browser.has("#ask[open]"):
        browser.click("#ask [value=yes]")
    eventually(lambda: browser.evaluate("!shown.isConnected"), f"the answer to {action}")
    return not browser.has(".refusal")


def test_a_deal_is_played_to_the_score_sheet(browser, site):
    browser.resize(**PHONE)
    start(browser, site)
    is_socket_open = "import('/static/js/socket.js').then((socket) => socket.isSocketOpen())"
    eventually(lambda: browser.evaluate(is_socket_open), "the socket to open")

    first, second, third, *rest = my_turn(browser).hand
    browser.drag(".held:nth-child(3)", onto=".held:nth-child(1)")
    assert table_in(browser).hand == [third, first, second, *rest]

    while not (table := my_turn(browser)).is_over:
        assert any(press(browser, action, cards) for action, cards in table.choices(MODE))

    assert len(table.sheet()["Total"]) == 2
    assert browser.evaluate("window.problems ?? []") == []
