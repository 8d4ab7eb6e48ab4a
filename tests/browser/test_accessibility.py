"""Every page and every state of a game, on the site that `buraco demo` makes."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.support.browsing import DESK, PHONE
from tests.support.servers import Site

OPEN_PAGES = [
    *("/", "/play/", "/rules/", "/learn/?step=5", "/learn/?step=11", "/lobby/", "/settings/table/", "/nowhere/"),
    *("/accounts/signup/", "/accounts/login/", "/accounts/password/reset/", "/accounts/password/reset/done/"),
    *("/accounts/password/reset/key/0-spent/", "/accounts/confirm-email/spent/"),
]
MEMBER_PAGES = [
    *("/", "/lobby/?mode=closed", "/lobby/new/", "/coins/", "/settings/", "/settings/notifications/"),
    *("/settings/delete/", "/accounts/email/", "/accounts/password/change/", "/accounts/logout/"),
    *("/friends/?q=demo", "/players/", "/players/Demo King/", "/players/Demo King/block/", "/leaderboard/"),
    *("/shop/", "/shop/felt-wine/", "/stuff/", "/presents/", "/players/Demo King/give/trinket-cake/"),
    *("/daily/", "/replay/", "/settings/language/"),
]
# Axe leaves WCAG 2.2's target size out unless asked.
RULES = {"resultTypes": ["violations"], "rules": {"target-size": {"enabled": True}}}


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("demo"))
    printed = site.run("demo").stdout
    site.paths, site.password = re.findall(r"^/\S+", printed, re.MULTILINE), re.search(r"demo-\w+", printed)[0]
    with site:
        yield site


def sign_in(player, demo):
    player.page.goto("/accounts/login/")
    player.page.fill("[name=login]", "demo ace")
    player.page.fill("[name=password]", demo.password)
    player.click("Sign in")
    player.page.wait_for_url(f"{demo.url}/")


def faults(player, *, with_axe=True):
    """What axe finds, and whatever sticks out sideways at twice the text size."""
    violations = Axe().run(player.page, options=RULES).response["violations"] if with_axe else []
    found = [f"{violation['id']}: {violation['nodes'][0]['html'][:150]}" for violation in violations]
    player.page.evaluate("document.documentElement.style.fontSize = '200%'")
    found += [f"too wide: {element}" for element in player.overflow()]
    player.page.evaluate("document.documentElement.style.fontSize = ''")
    return [f"{player.page.url} {fault}" for fault in found]


def faults_at(player, paths, with_axe):
    return [fault for path in paths if player.page.goto(path) for fault in faults(player, with_axe=with_axe)]


def test_the_demo_passes_the_audit_and_is_only_for_an_empty_site(demo):
    assert len(demo.paths) == 14
    assert demo.run("audit").returncode == 0
    assert "already has players" in demo.run("demo").stderr


@pytest.mark.parametrize("viewport", [PHONE, DESK], ids=["phone", "desk"])
def test_no_page_has_a_fault(visit, demo, viewport):
    # Axe is slow, and only the table has other parts on a desk. It sees every page on the phone.
    player, with_axe = visit(demo, viewport=viewport), viewport == PHONE
    found = faults_at(player, OPEN_PAGES, with_axe)
    sign_in(player, demo)
    game, between_deals = demo.paths[1], demo.paths[6]
    found += faults_at(player, [game, between_deals], with_axe=True)
    others = [path for path in demo.paths if path not in (game, between_deals)]
    others += [f"{game}chat/", f"{game}resign/", f"{between_deals}deals/1/"]
    found += faults_at(player, [*MEMBER_PAGES, *others], with_axe)

    player.start_at(demo, hands=["5s 9d 2c", "Kh"], phase="play")
    player.press("meld", "5s")
    found += faults(player)
    player.page.click("#hint")
    player.page.wait_for_selector(".advice")
    player.select("2c")
    player.page.click("#discard")
    assert found + faults(player) == []


def test_a_paused_clock_fits_a_phone_in_every_language(visit, demo):
    player = visit(demo, viewport=PHONE)
    sign_in(player, demo)
    clocks = set()
    for language in ("en", "es", "it", "pt-br"):
        player.context.add_cookies([{"name": "django_language", "value": language, "url": demo.url}])
        assert faults_at(player, [demo.paths[5]], with_axe=False) == []
        clocks.add(player.page.inner_text(".clock:not(:has(time))"))
    assert len(clocks) == 4
