"""A deleted account's name is in the reader's language, on every page."""

from django.utils import timezone
from django.utils.translation import gettext, override

from accounts.models import User
from accounts.shop.catalogue import DESIGNS
from buraco_site.personal_data import delete_account
from games.lobby.models import Table
from tests.support.reading import Page
from tests.support.world import World, routes, undone_afterwards


def test_no_page_shows_the_stored_name(time):
    world = World()
    present = world.ana.user.presents_received.get()
    world.ana.post(f"/presents/{present.id}/", accept="")
    world.ana.post("/players/Dino/give/trinket-cake/", price=DESIGNS["trinket-cake"].first_price)
    addresses = {world.address(route) for route in routes() if "export" not in route}
    addresses |= {table.get_absolute_url() for table in Table.objects.all()}
    addresses.add(f"/admin/accounts/user/{present.giver_id}/change/")
    for name in ("Bruno", "Dino", "Otto"):
        delete_account(User.objects.named(name), timezone.now())

    shown = {}
    for client in (world.ana.client, world.moderator.client):
        for address in addresses:
            with undone_afterwards(client):
                response = client.get(address, headers={"Accept-Language": "pt-br"})
            if response.get("content-type", "").startswith("text/html"):
                shown[address] = shown.get(address, "") + response.text

    assert [address for address, html in shown.items() if "Former player" in html] == []
    with override("pt-br"):
        translated = gettext("Former player %(number)s") % {"number": present.giver_id}
    assert translated in Page(shown[world.ana.url]).text()
