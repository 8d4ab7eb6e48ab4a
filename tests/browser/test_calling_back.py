"""From the question after a first turn to a renewed subscription. Only the browser's push service is replaced."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE, chromium
from tests.support.post import PushService
from tests.support.servers import Site, eventually

# Gives out the devices one after another, and keeps the present one from page to page.
PUSH_MANAGER = """devices => {
    const used = () => Number(localStorage.used ?? 0);
    const unsubscribe = async () => delete localStorage.held;
    const present = () => {
        const { endpoint, ...keys } = devices[used() - 1];
        return { endpoint, unsubscribe, toJSON: () => ({ endpoint, keys }) };
    };
    PushManager.prototype.getSubscription = async () => (localStorage.held ? present() : null);
    PushManager.prototype.subscribe = async () => {
        if (!localStorage.held) Object.assign(localStorage, { held: "yes", used: used() + 1 });
        return present();
    };
}"""
SUBSCRIPTIONS = "from accounts.inbox.models import Subscription; subscriptions = Subscription.objects;"


@pytest.fixture
def browser():
    with chromium(is_whole=True) as running:
        yield running


def start_game(site, host, guest):
    host.page.goto(f"/lobby/challenge/{guest.name}/")
    host.page.locator("main form .go").last.click()
    host.page.wait_for_url(lambda url: "/challenge/" not in url)
    guest.page.goto(host.page.url)
    host.page.goto("/rules/")  # Or the game would open there before it is arranged.
    guest.page.locator("form[action$='/join/'] button").first.click()
    guest.page.wait_for_url("**/games/*/")
    site.arrange(guest.page.url, hands=["5s 9d Kc", "Kh Qh 4c"])
    guest.page.reload()
    host.page.goto(guest.page.url)


def test_a_player_is_told_who_is_here_is_asked_once_and_keeps_getting_push(visit, data_dir):
    with PushService() as service, Site(data_dir, env={"BURACO_PUSH_SERVICES": service.url}) as site:
        devices = [service.new_device().form() for _device in range(3)]
        ana, bruno = visit(site, viewport=PHONE, permissions=["notifications"]), visit(site)
        ana.context.add_init_script(f"({PUSH_MANAGER})({json.dumps(devices)})")
        start_game(site, ana.sign_up("Ana"), bruno.sign_up("Bruno"))
        offer = ana.page.locator(".table-offer")

        expect(offer).to_be_visible()
        expect(offer).to_contain_text("Everyone is here")
        ana.press("draw")
        expect(offer).to_be_hidden()
        ana.press("discard", "9d")
        expect(offer).to_contain_text("Shall we tell you when it is your turn?")
        assert ana.faults() == []
        ana.click("Yes, tell me")
        expect(ana.page.locator(".banner.success")).to_have_text("This device will now get notifications.")
        expect(offer).to_be_hidden()

        def visit_and_expect(device):
            tab = ana.context.new_page()
            tab.goto("/rules/")
            query = f"{SUBSCRIPTIONS} print(*subscriptions.working().values_list('endpoint', flat=True))"
            eventually(lambda: tab.title() and site.python(query) == device["endpoint"], "the renewal")

        site.python(f"{SUBSCRIPTIONS} subscriptions.update(is_lost=True)")  # Lost by the push service.
        visit_and_expect(devices[1])
        ana.page.evaluate("delete localStorage.held")  # Lost by the browser.
        visit_and_expect(devices[2])
