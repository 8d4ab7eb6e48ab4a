"""Every page and every state of a game, the admin's too, on the site that `buraco demo` makes."""

import json
import re

import pytest

from tests.support.browsing import DESK, PHONE
from tests.support.servers import Site

OPEN_PAGES = [
    *("/", "/play/", "/rules/", "/learn/?step=5", "/learn/?step=11", "/lobby/", "/settings/table/", "/nowhere/"),
    *("/accounts/signup/", "/accounts/login/", "/accounts/password/reset/", "/accounts/password/reset/done/"),
    *("/accounts/password/reset/key/0-spent/", "/accounts/confirm-email/spent/", "/club/", "/me/"),
]
MEMBER_PAGES = [
    *("/", "/lobby/?mode=closed", "/lobby/new/", "/coins/", "/settings/", "/settings/notifications/"),
    *("/settings/delete/", "/accounts/email/", "/accounts/password/change/", "/accounts/logout/"),
    *("/friends/?q=demo", "/players/", "/players/Demo King/", "/players/Demo King/block/", "/leaderboard/"),
    *("/shop/", "/shop/felt-wine/", "/stuff/", "/presents/", "/players/Demo King/give/trinket-cake/"),
    *("/daily/", "/replay/", "/settings/language/", "/club/", "/me/"),
]
ADMIN_PAGES = [
    *("", "leads/", "moderation/", "password_change/", "moderation/controls/", "shop/item/", "lobby/table/"),
    *("accounts/user/", "accounts/user/{player}/change/", "games/game/", "games/game/{game}/change/"),
    *("moderation/report/", "moderation/report/{report}/change/", "wallet/entry/", "wallet/entry/1/change/"),
    *("moderation/action/", "moderation/action/1/change/", "moderation/action/take/suspend/{player}/"),
    *("moderation/signupcode/", "moderation/signupcode/add/", "moderation/signupcode/1/change/"),
    *("moderation/signupcode/1/delete/", "moderation/signupcode/1/history/"),
]
GIVE_THE_HOST_WORK = """
import json
from django.utils import timezone
from accounts.models import User
from games.models import ChatLine
from moderation import evidence
from moderation.models import SignupCode
from moderation.services import players, reports
from moderation.services.log import Decision

now, line = timezone.now(), ChatLine.objects.get()
host, rude = User.objects.create_superuser("Host", password=password), User.objects.create_user("Rude Rex")
report = reports.send(evidence.draft(User.objects.get(username="Demo Ace"), "chat", str(line.id)), "Rude", now)
players.warn(Decision(host, "House rules", now), rude)
SignupCode.objects.create(label="A friend")
print(json.dumps(dict(player=rude.id, game=str(line.game_id), report=report.id)))
"""

at_both_sizes = pytest.mark.parametrize("viewport", [PHONE, DESK], ids=["phone", "desk"])


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("demo"))
    printed = site.run("demo").stdout
    site.paths, site.password = re.findall(r"^/\S+", printed, re.MULTILINE), re.search(r"demo-\w+", printed)[0]
    with site:
        yield site


@pytest.fixture(scope="module")
def admin_ids(demo):
    """Adds a host and something of each kind for the admin to show. Gives the ids that ADMIN_PAGES needs."""
    return json.loads(demo.python(f"password = {demo.password!r}{GIVE_THE_HOST_WORK}"))


def sign_in(player, demo, name="demo ace"):
    player.page.goto("/accounts/login/")
    player.page.fill("[name=login]", name)
    player.page.fill("[name=password]", demo.password)
    player.click("Sign in")
    player.page.wait_for_url(f"{demo.url}/")


def faults_at(player, paths):
    return [fault for path in paths if player.page.goto(path) for fault in player.faults()]


def test_the_demo_passes_the_audit_and_is_only_for_an_empty_site(demo):
    assert len(demo.paths) == 20
    assert demo.run("audit").returncode == 0
    assert "already has players" in demo.run("demo").stderr


@at_both_sizes
def test_no_page_has_a_fault(visit, demo, viewport):
    player = visit(demo, viewport=viewport)
    found = faults_at(player, OPEN_PAGES)
    sign_in(player, demo)
    game, between_deals = demo.paths[1], demo.paths[6]
    found += faults_at(player, [*MEMBER_PAGES, *demo.paths])
    found += faults_at(player, [f"{game}chat/", f"{game}resign/", f"{between_deals}deals/1/"])

    player.start_at(demo, hands=["5s 9d 2c", "Kh"], phase="play")
    player.press("meld", "5s")
    found += player.faults()
    player.page.click("#hint")
    player.page.wait_for_selector(".advice")
    player.select("2c")
    player.page.click("#discard")
    assert found + player.faults() == []


@at_both_sizes
def test_no_page_of_the_admin_has_a_fault(visit, demo, admin_ids, viewport):
    host = visit(demo, viewport=viewport)
    found = faults_at(host, ["/admin/login/"])
    sign_in(host, demo, "Host")
    for path in ADMIN_PAGES:
        assert host.page.goto(f"/admin/{path.format(**admin_ids)}").ok, path
        assert host.page.locator(".messagelist .warning").count() == 0, path  # As when it has no such object.
        found += host.faults()

    host.page.goto(f"/admin/moderation/action/take/reset/{admin_ids['player']}/")
    host.page.get_by_label("Reason").fill("They asked.")
    host.page.click(".desk button")
    host.page.wait_for_selector("#link")
    assert found + host.faults() == []


def test_a_paused_clock_fits_a_phone_in_every_language(visit, demo):
    player = visit(demo, viewport=PHONE)
    sign_in(player, demo)
    clocks = set()
    for language in ("en", "es", "it", "pt-br"):
        player.context.add_cookies([{"name": "django_language", "value": language, "url": demo.url}])
        player.page.goto(demo.paths[5])
        assert player.overflow_in_large_text() == []
        clocks.add(player.page.inner_text(".clock:not(:has(time))"))
    assert len(clocks) == 4
