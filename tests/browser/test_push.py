"""The browser's half of Web Push. Only its call to its maker's push service is replaced."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browsing import chromium
from tests.support.post import PushService
from tests.support.servers import Site, eventually

SHOWN = """async () => {
    const worker = await navigator.serviceWorker.ready;
    return (await worker.getNotifications()).map(({ title, body, data }) => ({ title, body, path: data }));
}"""


@pytest.fixture
def browser():
    with chromium(is_whole=True) as running:
        yield running


def test_a_browser_subscribes_and_its_worker_shows_what_arrives(visit, data_dir):
    with PushService() as service, Site(data_dir, env={"BURACO_PUSH_SERVICES": service.url}) as site:
        player, keys = visit(site, permissions=["notifications"]).sign_up(), service.new_device().form()
        subscription = json.dumps({"endpoint": keys.pop("endpoint"), "keys": keys})
        player.page.add_init_script(
            f"PushManager.prototype.subscribe = async () => ({{ toJSON: () => ({subscription}) }})"
        )
        player.page.goto("/settings/notifications/")
        player.click("Notify me on this device")
        expect(player.page.locator("#push")).to_contain_text("Push goes to 1 device.")

        message = {"title": "Your turn against Ana", "body": "Open.", "path": "/"}
        tools = player.context.new_cdp_session(player.page)
        workers = []
        tools.on("ServiceWorker.workerRegistrationUpdated", lambda event: workers.extend(event["registrations"]))
        tools.send("ServiceWorker.enable")
        eventually(lambda: player.page.title() and workers, "the service worker")
        target = {"origin": site.url, "registrationId": workers[0]["registrationId"]}

        def deliver_and_look():
            tools.send("ServiceWorker.deliverPushMessage", target | {"data": json.dumps(message)})
            player.page.wait_for_timeout(200)
            return player.page.evaluate(SHOWN)

        assert eventually(deliver_and_look, "the notification") == [message]
        assert tools.send("Page.getAppManifest")["errors"] == []
