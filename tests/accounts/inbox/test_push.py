import pytest
from cryptography.hazmat.primitives.serialization import PublicFormat
from django.utils import timezone

from accounts.inbox import push
from accounts.inbox.models import Notice, Subscription
from tests.accounts.inbox.steps import YOUR_TURN, waiting_game
from tests.support.post import deliver

SUBSCRIBE = "/settings/notifications/subscribe/"
DEVICES = "/settings/notifications/devices/"


@pytest.fixture
def phone(ana, bruno, time, push_service):
    """Ana's, with a notice due."""
    waiting_game(ana, bruno)
    time.run_for(minutes=5)
    return push_service.subscribe(ana)


@pytest.mark.parametrize("contact", ["mailto:buraco@example.org", "mailto:buraco@attic"])
def test_a_message_is_encrypted_for_the_device_and_signed_by_the_site(ana, phone, push_service, settings, contact):
    settings.PUSH_CONTACT = contact
    [message] = phone.collect()
    assert (message["title"], message["path"]) == (YOUR_TURN, ana.url)
    assert message["body"].endswith("Play by Thursday 4 March, 12:00 UTC.")
    key = ana.client.get(DEVICES).json()["key"]
    expiry = timezone.now().timestamp() + 12 * 3600
    assert message["vapid"] == {"key": key, "aud": push_service.url, "sub": contact, "exp": expiry}
    assert phone.collect() == []


def test_a_message_is_urgent_enough_to_wake_a_phone(phone):
    deliver()
    assert [headers["Urgency"] for headers, _body in phone.received] == ["high"]


def test_a_lost_device_is_not_called_again_and_is_renewed_quietly(ana, carla, time, phone, push_service):
    ana.read("/")
    phone.status = 410
    phone.collect()
    devices = ana.client.get(DEVICES).json()
    assert (devices["working"], devices["lost"]) == ([], [phone.endpoint])
    assert "Push goes to" not in ana.read("/settings/notifications/")
    waiting_game(ana, carla)
    time.run_for(minutes=5)
    assert (phone.collect(), phone.calls) == ([], 1)

    renewed = push_service.new_device()
    ana.client.post(SUBSCRIBE, renewed.form() | {"former": phone.endpoint})
    assert [(each.endpoint, each.is_lost) for each in Subscription.objects.all()] == [(renewed.endpoint, False)]
    assert "This device will" not in ana.read("/", "body")


def test_a_renewal_neither_undoes_a_stop_nor_takes_another_players_browser(ana, bruno, phone, push_service):
    renewal = push_service.new_device().form() | {"former": phone.endpoint}
    bruno.client.post(SUBSCRIBE, renewal)
    assert (bruno.client.get(DEVICES).json()["working"], Subscription.objects.get().user) == ([], ana.user)
    ana.client.post("/settings/notifications/forget-devices/")
    ana.client.post(SUBSCRIBE, renewal)
    assert not Subscription.objects.exists()


def test_several_games_make_one_message_on_every_device(ana, carla, phone, push_service):
    tablet = push_service.subscribe(ana)
    waiting_game(ana, carla)
    for device in (phone, tablet):
        [message] = device.collect()
        assert (message["body"], message["path"]) == (f"{YOUR_TURN}\nYour turn against Carla", "/")


@pytest.mark.parametrize(
    ("status", "is_kept", "is_retried"),
    [(404, False, False), (410, False, False), (400, True, False), (403, True, False)]
    + [(status, True, True) for status in (307, 429, 503)],
)
def test_what_becomes_of_a_failure(phone, time, status, is_kept, is_retried):
    phone.status = status
    assert (phone.collect(), phone.calls) == ([], 1)
    phone.status = 201
    time.run_for(minutes=1)
    assert (Subscription.objects.working().exists(), len(phone.collect())) == (is_kept, is_retried)
    assert not Notice.objects.exists()


def test_one_failing_device_does_not_repeat_the_message_on_another(ana, phone, time, push_service):
    push_service.subscribe(ana).status = 503
    assert len(phone.collect()) == 1
    time.run_for(hours=1)
    assert phone.collect() == []


def test_a_service_taken_off_the_list_is_not_called(phone, settings):
    settings.PUSH_SERVICES = []
    assert (phone.collect(), phone.calls) == ([], 0)


@pytest.mark.parametrize(
    ("endpoint", "is_known"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b", True),
        ("https://jmt17.google.com/fcm/send/a:b", True),
        ("https://www.google.com/a", False),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", True),
        ("https://web.push.apple.com/a", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2b", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.example.org/a", False),
        ("https://fcm.googleapis.com@example.org/a", False),
        ("https://example.org/.push.apple.com/a", False),
        ("https://example.org\\.push.apple.com/a", False),
        ("https://example.org#.push.apple.com/a", False),
        ("https://notpush.apple.com/a", False),
        ("https://fcm.googleapis.com/a\n", False),
        ("", False),
    ],
)
def test_only_known_services_are_endpoints(endpoint, is_known):
    assert push.is_known_service(endpoint) == is_known


@pytest.mark.parametrize("service", ["https://push.example.org/", "Push.Example.org", "*.example.org"])
def test_the_host_may_write_a_service_in_any_usual_way(settings, service):
    settings.PUSH_SERVICES = [service]
    assert push.is_known_service("https://push.example.org/a")
    assert not push.is_known_service("http://push.example.org/a")


def test_a_subscription_that_could_never_work_is_refused(ana, push_service):
    device = push_service.new_device()
    good = device.form()
    faults = [{"endpoint": "https://push.invalid/a"}, {"auth": "short"}, {"auth": f"!{good['auth']}"}, {"p256dh": "é"}]
    for form in (*(good | fault for fault in faults), device.form(PublicFormat.CompressedPoint), {}):
        assert ana.client.post(SUBSCRIBE, form).status_code == 422
    assert not Subscription.objects.exists()


def test_a_browser_belongs_to_whoever_last_subscribed_in_it(ana, bruno, phone):
    bruno.client.post(SUBSCRIBE, phone.form())
    assert (Subscription.objects.get().user, phone.collect()) == (bruno.user, [])


def test_the_oldest_device_gives_way_and_all_can_be_forgotten(ana, push_service):
    endpoints = [push_service.subscribe(ana).endpoint for _device in range(push.MOST_DEVICES + 1)]
    assert {each.endpoint for each in Subscription.objects.all()} == set(endpoints[1:])
    ana.client.post("/settings/notifications/forget-devices/")
    assert not Subscription.objects.exists()


def test_the_site_can_be_installed(site):
    manifest = site.get("/manifest.webmanifest").json()
    assert manifest["display"] == "standalone"
    assert [site.get(icon["src"]).headers["Content-Type"] for icon in manifest["icons"]] == ["image/png"] * 2
    assert site.get("/service-worker.js").headers["Content-Type"] == "text/javascript"
