"""Browsers that have no storage and no <dialog>, such as those inside some apps."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_people import GAME, create
from tests.support.browsing import PHONE

NULL, FORBIDDEN = "() => null", "() => { throw new DOMException('Denied', 'SecurityError'); }"
# The layer takes away the browser's own styles for a dialog, and leaves the site's.
NO_DIALOG = """
    for (const name of ["show", "showModal", "close", "open"]) delete HTMLDialogElement.prototype[name];
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("@layer { dialog { all: unset; } }");
    document.adoptedStyleSheets = [sheet];
"""


@pytest.fixture
def old_phone(visit):
    def make(storage):
        player = visit(viewport=PHONE)
        for name in ("localStorage", "sessionStorage"):
            player.context.add_init_script(f"Object.defineProperty(window, '{name}', {{ get: {storage} }})")
        player.context.add_init_script(NO_DIALOG)
        return player

    return make


def test_a_question_is_asked_above_the_table_and_holds_the_focus(old_phone, site):
    player = old_phone(FORBIDDEN).start_at(site, hands=["2c 5s 9d", "Kh Qh"], phase="play")
    page, question = player.page, player.page.locator("#ask")
    expect(question).to_be_hidden()

    player.select("2c")
    page.press("#discard", "Enter")
    expect(question).to_be_in_viewport(ratio=1)
    for answer in ("No, go back", "Yes, play it", "No, go back"):
        expect(page.get_by_role("button", name=answer)).to_be_focused()
        page.keyboard.press("Tab")
    page.keyboard.press("Escape")
    expect(question).to_be_hidden()
    expect(page.locator("#discard")).to_be_focused()

    page.click("#discard")
    page.get_by_role("button", name="Yes, play it").click()
    expect(page.locator(".hand input")).to_have_count(2)


def test_two_people_play_chat_and_open_each_others_cards(old_phone, site):
    ana, bruno = old_phone(NULL).sign_up("Ana"), old_phone(FORBIDDEN).sign_up("Bruno")
    bruno.page.goto(create(ana, "open", 2, "1d", private=True))
    bruno.click("Sit here")
    ana.page.wait_for_url(GAME)
    site.arrange(ana.page.url, hands=["5s 9d", "Kh Qh"])

    for player, other, card in ((ana, bruno, "9d"), (bruno, ana, "Kh")):
        page = player.page
        page.goto(ana.page.url)
        assert player.press("draw") == 200

        # In mid-turn, since an offer can lie over the faces at any other time.
        page.locator("#table a.player").first.click()
        expect(page.locator("#player")).to_contain_text(other.name)
        expect(page.locator("#player")).to_be_in_viewport(ratio=1)
        page.mouse.click(2, 2)
        expect(page.locator("#player")).to_be_hidden()
        assert player.press("discard", card) == 200

        page.click("#chat-button")
        page.fill("#chat-text", f"I discarded {card}")
        page.keyboard.press("Enter")
        expect(page.locator("#chat-lines")).to_contain_text(f"I discarded {card}")
    expect(ana.page.locator("#chat-lines")).to_contain_text("I discarded Kh")
