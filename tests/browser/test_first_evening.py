"""From a site's first start to a newcomer's first turn, and back into that game from another browser."""

import re

from playwright.sync_api import expect

from tests.support.browsing import PHONE
from tests.support.members import PASSWORD
from tests.support.qr_codes import scan
from tests.support.servers import Site, eventually

GAME = re.compile(r"/games/[0-9a-f-]+/$")


def set_up(host, site):
    host.page.goto(eventually(lambda: re.search(r"/set-up/\S+", site.output()), "the set-up link")[0])
    host.page.get_by_label("The site’s name").fill("Família Souza")
    host.page.check("[name=allows_no_bet]")
    host.page.get_by_label("Your name").fill("Leo")
    for box in host.page.locator("input[type=password]").all():
        box.fill(PASSWORD)
    host.click("Open the site")
    host.page.wait_for_url("**/admin/")


def open_a_private_table(host):
    host.page.goto("/lobby/new/")
    host.page.check("[name=mode][value=open]")
    host.page.click(".more > summary")
    host.page.check("[name=private]")
    host.page.fill("[name=bet]", "0")
    host.click("Open the table")
    host.page.click("#qr-code summary")
    return scan(host.page.locator("#qr-code svg"))


def take_a_turn(player):
    player.mode = "open"
    while player.move(player.my_turn()) != "discard":
        pass


def test_a_host_names_the_site_and_a_newcomer_plays_and_comes_back(visit, tmp_path):
    with Site(tmp_path) as site:
        host, newcomer, other_browser = visit(site), visit(site, viewport=PHONE), visit(site, viewport=PHONE)
        set_up(host, site)
        invitation = open_a_private_table(host)

        newcomer.page.goto(invitation)
        expect(newcomer.page).to_have_title(re.compile("Família Souza"))
        expect(newcomer.page.locator("h1")).to_have_text("Leo invites you to play Open Buraco")
        newcomer.page.get_by_role("textbox").fill("leo")
        # By the keyboard, since a second tap on the same spot within a second would be dropped as a double tap.
        newcomer.page.get_by_role("textbox").press("Enter")
        expect(newcomer.page.locator(".errorlist")).to_contain_text("That name is taken")
        newcomer.click("Already have an account")
        newcomer.page.wait_for_url("**/accounts/login/**")
        # Back from a refused form leads to the invitation, and not to the browser's error page.
        newcomer.page.go_back()
        # It fails if the page has a second field.
        newcomer.page.get_by_role("textbox").fill("Dona Célia")
        expect(newcomer.page.locator("#sit")).to_be_in_viewport(ratio=1)
        newcomer.click("Sit down with Leo")
        for player in (newcomer, host):
            player.page.wait_for_url(GAME)
        game = newcomer.page.url

        if host.page.locator("button[name=action]:enabled").count():
            take_a_turn(host)
        take_a_turn(newcomer)
        hand = newcomer.table().hand
        newcomer.page.get_by_role("link", name="Keep my place").click()
        newcomer.click("Get my link")
        link = newcomer.page.locator("#link").input_value()

        other_browser.page.goto(link)
        other_browser.click("Continue as Dona Célia")
        other_browser.page.locator(f"a[href$='{game.removeprefix(site.url)}']").first.click()
        other_browser.page.wait_for_url(game)
        assert other_browser.table().hand == hand != []
        assert link.partition("#")[2] not in site.output()
