"""Chat from the waiting room to the table, and sharing a result."""

from playwright.sync_api import expect

from tests.browser.test_people import GAME
from tests.support.browsing import PHONE

ABOUT_TO_CLOSE = {"melds": [["3h 4h 5h 6h 7h 8h 9h"], []], "pot_taken": [True, True], "phase": "play"}
FILL_CHAT = """
from django.utils import timezone
from games.models import ChatLine
first = ChatLine.objects.get(text={first!r})
for number in range(20):
    ChatLine.objects.create(game=first.game, author=first.author, text=f"Line {{number}}", said_at=timezone.now())
"""


def say(player, words):
    player.page.fill("#chat-text", words)
    player.page.keyboard.press("Enter")
    expect(player.page.locator("#chat-lines")).to_contain_text(words)


def test_a_chat_goes_from_the_waiting_room_to_a_sheet_with_a_badge(visit, site):
    ana, bruno = visit(viewport=PHONE).sign_up("Ana"), visit().sign_up("Bruno")
    page, badge = ana.page, ana.page.locator("#chat-button .badge")
    page.goto(f"/lobby/challenge/{bruno.name}/")
    ana.click("Send the challenge")
    say(ana, f"Welcome, {bruno.name}")
    page.fill("#chat-text", "Half a thou")
    found = ana.faults()
    bruno.page.goto(page.url)
    bruno.page.click("#accept")
    for player in (ana, bruno):
        player.page.wait_for_url(GAME)
        player.page.wait_for_load_state()
    expect(page.locator("#chat-text")).to_have_value("Half a thou")

    bruno.page.click("#chat-button")
    expect(bruno.page.locator("#chat-lines")).to_contain_text("Welcome")
    assert bruno.page.locator("#live").bounding_box()["width"] <= bruno.page.locator("#chat").bounding_box()["x"]
    say(bruno, f"Thanks, {ana.name}")
    expect(badge).to_have_text("1")
    expect(page.locator("#chat-announcer")).to_have_text(f"{bruno.name}: Thanks, {ana.name}")
    expect(page.locator("#chat")).to_be_hidden()

    site.python(FILL_CHAT.format(first=f"Thanks, {ana.name}"))
    page.click("#chat-button")
    expect(badge).to_be_hidden()
    for part in (".chat-line:has-text('Line 19')", "#chat-text"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    page.locator(".chat-more summary").last.click()
    say(bruno, "One more")
    expect(page.locator("#chat-lines")).to_contain_text("One more")
    found += ana.faults()
    page.get_by_role("button", name=f"Mute {bruno.name}").click()
    expect(page.locator("#chat-lines .heard")).to_have_count(0)
    page.get_by_role("button", name=f"Unmute {bruno.name}").click()
    expect(page.locator("#chat-lines")).to_contain_text("One more")
    page.keyboard.press("Escape")
    expect(page.locator("#chat-button")).to_be_focused()
    page.reload()
    expect(badge).to_be_hidden()
    assert found == []


def test_share_uses_the_devices_sheet_or_else_copies(visit, site):
    player = visit(viewport=PHONE, permissions=["clipboard-read"])
    page = player.start_at(site, hands=["Kd", "Kh"], **ABOUT_TO_CLOSE).page
    player.press("discard", "Kd")
    text = page.input_value("#share-text")
    assert text.startswith("I beat Robot")

    page.evaluate("() => { navigator.share = async (data) => (window.shared = data.text); }")
    page.click("#share-button")
    assert page.evaluate("window.shared") == text
    expect(page.locator("#share")).to_be_hidden()

    page.evaluate("navigator.share = undefined")
    page.click("#share-button")
    expect(page.get_by_text("Copied.")).to_be_in_viewport()
    assert page.evaluate("navigator.clipboard.readText()") == text
    assert player.faults() == []
