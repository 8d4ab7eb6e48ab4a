"""The lobby's chairs, and the short forms that start a game, on a phone."""

import re
import secrets

from playwright.sync_api import expect

from tests.support.browsing import PHONE
from tests.support.qr_codes import scan

GAME = re.compile(r"/games/[0-9a-f-]+/$")
TABLE = re.compile(r"/lobby/[0-9a-f-]{36}/$")


def is_clear_of_the_tabs(button):
    """Whether a tap on the button's lower edge would reach it, with no scrolling."""
    return button.evaluate("""(button) => {
        const { x, width, bottom } = button.getBoundingClientRect();
        return scrollY === 0 && document.elementFromPoint(x + width / 2, bottom - 1) === button;
    }""")


def test_a_table_is_opened_from_one_screen_and_its_chair_leads_to_the_game(visit):
    ana, bruno = visit(viewport=PHONE).sign_up("Ana"), visit(viewport=PHONE).sign_up("Bruno")
    # The filter keeps other tests' tables off the page, and the stopped clock keeps this table newly arrived.
    bruno.page.clock.set_fixed_time(0)
    bruno.page.goto("/lobby/?mode=closed-wtcc")
    faults = []
    for path in ("/play/", f"/lobby/challenge/{bruno.name}/", "/lobby/new/"):
        ana.page.goto(path)
        assert is_clear_of_the_tabs(ana.page.locator("form.short > .go"))
    ana.page.check("[name=mode][value=closed-wtcc]")
    expect(ana.page.locator(".modes p:visible")).to_contain_text("Closed pile. Sequences only.")
    ana.page.select_option("[name=clock]", "live")
    ana.page.click(".more > summary")
    ana.page.fill("[name=bet]", "7,000")
    ana.page.select_option("[name=length]", "2")
    line = ana.page.locator(".more > summary > span")
    expect(line).to_have_text("Bet 7,000 · 2 deals · Anyone can watch", use_inner_text=True)
    faults += ana.faults()
    ana.click("Open the table")
    ana.page.wait_for_url(TABLE)
    room = ana.page.query_selector("#room")
    ana.page.dispatch_event("#room", "refresh")
    room.wait_for_element_state("hidden")
    ana.click("Copy")
    expect(ana.page.locator("#table-link [data-copy]")).to_have_text("Copied")
    faults += ana.faults()

    chair = bruno.page.locator(".table-tile", has_text=ana.name).get_by_role("button", name="Sit here")
    chair.click()
    bruno.page.wait_for_url(TABLE)
    expect(bruno.page.locator("h1")).to_contain_text(f"{ana.name} invites you")
    faults += bruno.faults()

    bruno.page.clock.set_system_time(60)
    bruno.page.goto("/lobby/?mode=closed-wtcc")
    faults += bruno.faults()
    chair.click()
    for player in (ana, bruno):
        player.page.click("#agree")
    for player in (ana, bruno):
        player.page.wait_for_url(GAME)
    assert faults == []


def test_a_newcomer_goes_from_a_qr_code_to_a_played_turn_with_one_typed_field(visit, site):
    leo, rosa = visit(viewport=PHONE), visit(viewport=PHONE, locale="it-IT")
    leo.context.add_init_script("navigator.share = async ({ text }) => (window.shared = text)")
    leo.sign_up("Leo").page.goto("/lobby/new/")
    leo.page.check("[name=mode][value=closed-dirty]")
    leo.page.check("[name=players][value='4']")
    leo.click("Open the table")
    leo.click("Share")
    leo.page.click("#qr-code summary")
    link = scan(leo.page.locator(".qr-code"))
    assert leo.page.evaluate("shared").endswith(f"\n{link}")

    rosa.page.goto(link)
    assert site.get(rosa.page.get_attribute("[property='og:image']", "content").removeprefix(site.url)).is_success
    name = f"Rosa {secrets.token_hex(2)}"
    rosa.page.fill("[name=name]", name)
    room = rosa.page.query_selector("#room")
    rosa.page.dispatch_event("#room", "refresh")
    room.wait_for_element_state("hidden")
    expect(rosa.page.locator("[name=name]")).to_be_focused()
    assert is_clear_of_the_tabs(rosa.page.locator("#sit"))
    assert rosa.faults() == []
    rosa.page.click("#sit")

    expect(leo.page.locator(".line-up")).to_have_text(f"With {name}")
    leo.click("Start with computers")
    assert is_clear_of_the_tabs(rosa.page.locator("#agree"))
    rosa.page.click("#agree")
    rosa.page.wait_for_url(GAME)
    site.arrange(rosa.page.url, hands=["5s 9d", "Kh Qh", "4c 8d", "7s Jd"], turn=2)
    rosa.page.reload()
    rosa.press("draw")
    rosa.press("discard", "8d")
    expect(leo.page.locator("#log")).to_contain_text("discarded 8♦")


def test_with_no_script_the_folded_fields_replace_their_line(visit):
    page = visit(viewport=PHONE, java_script_enabled=False).page
    page.goto("/play/")
    page.click(".more > summary")
    expect(page.locator(".more > summary")).to_be_hidden()
    page.select_option("[name=length]", "2")
    page.get_by_role("button", name="Deal the cards").click()
    page.wait_for_url(GAME)
