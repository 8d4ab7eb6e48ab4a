"""Chat from the waiting room to the table, and sharing a result."""

import re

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


def test_the_waiting_rooms_chat_has_a_button_with_a_badge_in_the_first_screen(visit):
    ana, bruno = visit(viewport=PHONE).sign_up("Ana"), visit().sign_up("Bruno")
    page, badge = ana.page, ana.page.locator("#chat-button .badge")
    page.goto("/lobby/new/")
    page.check("[name=players][value='4']")
    ana.click("Open the table")
    expect(page.locator("#chat-button")).to_be_in_viewport(ratio=1)
    bruno.page.goto(page.url)
    bruno.page.click("#seat-1")
    say(bruno, "Good evening")
    expect(badge).to_have_text("1")
    page.click("#chat-button")
    expect(page.get_by_text("Good evening").first).to_be_in_viewport()
    expect(badge).to_be_hidden()


def test_back_closes_the_sheet_and_only_then_leaves_the_game(visit):
    ana, bruno = visit(viewport=PHONE).sign_up("Ana"), visit().sign_up("Bruno")
    page, sheet = ana.page, ana.page.locator("#chat")
    bruno.page.goto(f"/lobby/challenge/{ana.name}/")
    bruno.click("Send the challenge")
    bruno.page.wait_for_selector("#room")
    page.goto(bruno.page.url)
    page.click("#accept")
    page.wait_for_url(GAME)
    game = page.url
    page.goto("/rules/")

    page.goto(f"{game}#chat")
    expect(sheet).to_be_visible()
    page.reload()
    expect(sheet).to_be_visible()
    page.go_back()
    expect(sheet).to_be_hidden()
    assert page.url == game

    page.click("#chat-button")
    page.go_back()
    expect(sheet).to_be_hidden()
    page.click("#chat-button")
    page.evaluate("addEventListener('popstate', () => (document.body.dataset.wentBack = ''))")
    page.click("#chat-close")
    page.wait_for_selector("body[data-went-back]")
    page.go_back()
    expect(page).to_have_url(re.compile("/rules/$"))


def test_a_result_has_its_buttons_in_sight_on_a_phone_on_its_side(visit, site):
    player = visit(viewport={"width": 844, "height": 390})
    player.start_at(site, hands=["Kd", "Kh"], **ABOUT_TO_CLOSE).press("discard", "Kd")
    for part in (".podium", ".next-steps"):
        expect(player.page.locator(part)).to_be_in_viewport(ratio=1)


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
