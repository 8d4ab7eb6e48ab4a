"""A family saves its rules, invites someone, and plays a vulnerable opening and a rematch under them."""

import re

from playwright.sync_api import expect

from tests.support.browsing import PHONE

GAME = re.compile(r"/games/[0-9a-f-]+/$")
NAME = "Casa da Vó"
DIFFERENCES = "4 jokers, sets of A/K only, vulnerable sides open with 75"
ACES = ("Ah", "As", "Ad")
KINGS = ("Ks", "Kh", "Kd")


def save_the_rules_and_open_a_table(host):
    page = host.page
    page.goto("/lobby/new/")
    page.check("[name=mode][value=open]")
    page.click(".more > summary")
    page.select_option("[name=length]", "other")
    page.fill("[name=target]", "600")
    page.check("[name=private]")
    page.click(".more-rules > summary")
    host.click("Our own rules")

    page.get_by_label("A name for these rules").fill(NAME)
    for name, value in (("jokers", 4), ("sets", "some"), ("ranks", "A"), ("ranks", "K"), ("opening", 75)):
        page.check(f"[name={name}][value='{value}']")
    host.click("Save these rules")

    expect(page.get_by_role("radio", name=NAME)).to_be_checked()
    expect(page.locator(".more > summary")).to_contain_text("Target: 600")
    expect(page.locator(".modes .warning")).to_be_hidden()
    host.click("Open the table")
    return page.input_value("#link")


def test_a_family_plays_by_its_own_rules(visit, site):
    host, newcomer = visit(viewport=PHONE).sign_up("Leo"), visit(viewport=PHONE)
    newcomer.page.goto(save_the_rules_and_open_a_table(host))
    expect(newcomer.page.locator("h1")).to_contain_text(NAME)
    expect(newcomer.page.locator(".house-rules")).to_contain_text(DIFFERENCES)
    newcomer.page.get_by_role("textbox").fill(f"Niece of {host.name}")
    newcomer.click("Sit down with")
    for player in (host, newcomer):
        player.page.wait_for_url(GAME)
    first_game = host.page.url

    # The host closes the first deal with more than half the target, and so is vulnerable in the second.
    closing = {"melds": [["3h 4h 5h 6h 7h 8h 9h"], []], "pot_taken": [True, True], "phase": "play", "turn": 0}
    site.arrange(first_game, hands=["Kd", "Kh"], **closing)
    host.page.reload()
    host.press("discard", "Kd")
    vulnerable = site.python(
        "from games.models import Deal; "
        f"print(Deal.objects.get(game={first_game.split('/')[-2]!r}, number=2).vulnerable)"
    )
    assert vulnerable == "[True, False]"
    hand = " ".join([*ACES, *KINGS, "9d", "4c"])
    site.arrange(first_game, vulnerable=(True, False), hands=[hand, "4h"], phase="play", turn=0)
    host.page.reload()
    if (sheet := host.page.locator(".last-deal[open] summary")).count():
        sheet.click()
    assert host.press("meld", *ACES) == 422
    expect(host.page.locator(".refusal:visible")).to_contain_text("30 points short")
    host.press("meld", *ACES, *KINGS)
    expect(host.page.locator(".ours .fan")).to_have_count(2)
    host.press("discard", "4c")

    site.arrange(first_game, hands=["Kd", "Kh"], **closing)
    host.page.reload()
    host.press("discard", "Kd")
    host.click("Rematch")
    expect(host.page.locator("h1")).to_have_text(f"Rematch: {NAME}")
    newcomer.page.goto(host.page.url)
    newcomer.click("Accept")
    newcomer.page.wait_for_url(GAME)
    assert newcomer.page.url != first_game
    expect(newcomer.page.locator("body")).to_contain_text(NAME)
    expect(newcomer.page.locator("body")).to_contain_text(DIFFERENCES)
    newcomer.open_menu("Keep these rules")
    newcomer.click("Save these rules")
    expect(newcomer.page.locator(".saved-rules")).to_contain_text(DIFFERENCES)
