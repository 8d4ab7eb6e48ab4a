"""Every form on every page, sent with one value spoiled at a time. None may give a 500.

Each field gets a seeded sample. FUZZ_EVERYTHING=1 gives it every value.
"""

import os
from random import Random
from urllib.parse import quote, urljoin

from bs4 import BeautifulSoup

from moderation.admin.actions import ACTIONS
from tests.support.members import PASSWORD, Member
from tests.support.world import World, routes, undone_afterwards

ALWAYS = ["a\x00b", "9" * 30]
SOMETIMES = [
    *("", " ", "-1", "0", "1e9", "1.5", "NaN", "inf", "²", "٣", "2147483648", "9" * 5000, "x" * 20_000, "None"),
    *("\r\nBcc: a@example.org", "<script>", "%s %(name)s {0}", "'; --", "../..", "//[", "\u202e", "😀", "\ufeff"),
    *("a@", "@" * 400, "add 99999999999999999999", ["1", "2"], None),
]
PARAMETERS = (
    "page games_page friends history q board among next here after shown step seat report back mode bet players"
)
SAMPLE_SIZE = len(SOMETIMES) if os.environ.get("FUZZ_EVERYTHING") else 1


def spoiled(chance):
    return ALWAYS + chance.sample(SOMETIMES, SAMPLE_SIZE)


def forms_on(client, address):
    """Each way of sending each form, filled in sensibly, as its method, its address and its values."""
    response = client.get(address)
    for form in BeautifulSoup(response.text, "html.parser").select("form") if response.status_code == 200 else ():
        values = {}
        for field in form.select(":is(input, select, textarea)[name]:not([name=csrfmiddlewaretoken], [type=submit])"):
            given = (field.select_one("option[selected]") or field.select_one("option") or field).get("value")
            values.setdefault(
                field["name"], given or {"password": PASSWORD, "email": "a@example.org"}.get(field.get("type"), "7000")
            )
        for button in form.select("button, [type=submit]") or [form]:
            target = urljoin(address, button.get("formaction") or form.get("action") or "")
            pressed = {button["name"]: button.get("value", "")} if button.get("name") else {}
            yield form.get("method", "get").lower(), target, values | pressed


def status_of(client, method, address, values=None):
    client.raise_request_exception = False
    with undone_afterwards(client):
        sent = {name: value for name, value in (values or {}).items() if value is not None}
        return getattr(client, method)(address, sent).status_code


def test_no_spoiled_form_gives_a_500(time, settings):
    settings.MAIL_ENABLED = True
    world, chance = World(), Random(6)
    host = Member("Host", is_staff=True, is_superuser=True)
    targets = {"User": world.ana.user.id, "Game": world.game.id, "Seat": world.game.seats.first().id}
    measures = [
        f"/admin/moderation/action/take/{key}/{targets.get(each.target.__name__) or each.target.objects.get().id}/"
        for key, each in ACTIONS.items()
    ]
    pages = [world.address(route) for route in routes()]
    visits = [
        *((world.ana.client, page) for page in pages if not page.startswith("/admin/")),
        *((world.roles["stranger"], page) for page in pages if "/accounts/" in page or page == "/admin/login/"),
        (world.roles["suspended"], "/moderators/"),
        *((host.client, page) for page in (*pages, *measures) if page.startswith("/admin/")),
    ]
    tried, failures = set(), []
    for client, page in visits:
        for method, address, values in forms_on(client, page):
            # A long list of like fields, such as the shop's prices, is tried at its start.
            for name in [name for name in list(values)[:9] + list(values)[-1:] if (address, name) not in tried]:
                tried.add((address, name))
                for value in spoiled(chance):
                    if status_of(client, method, address, values | {name: value}) >= 500:
                        failures.append((address, name, repr(value)[:40]))
    assert len(tried) > 150
    assert failures == []


def test_no_spoiled_address_gives_a_500(time):
    world, chance, failures = World(), Random(6), []
    for route in routes():
        client = world.moderator.client if route.startswith("admin/") else world.ana.client
        address = world.address(route)
        for value in (each for each in spoiled(chance) if isinstance(each, str)):
            attempts = [("get", address, dict.fromkeys(PARAMETERS.split(), value[:300]))]
            for part, pattern in zip(address[1:].split("/"), route.split("/"), strict=False):
                if "<" in pattern:
                    attempts += [
                        (method, address.replace(f"/{part}/", f"/{quote(value, safe='')}/"), {})
                        for method in ("get", "post")
                    ]
            failures += [(route, repr(value)[:40]) for attempt in attempts if status_of(client, *attempt) >= 500]
    assert failures == []


def test_the_admin_refuses_a_nul_in_any_value_of_a_repeated_field(db):
    host = Member("Host", is_staff=True, is_superuser=True)
    assert status_of(host.client, "post", "/admin/", {"_selected_action": ["a\x00b", "1"]}) == 400
