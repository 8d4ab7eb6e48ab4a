"""A site that takes no new players offers no way to sign up."""

from django.core.cache import cache

from moderation.models import Controls
from tests.support.reading import Page
from tests.support.world import World, routes, undone_afterwards

WAYS_TO_SIGN_UP = "a[href^='/accounts/signup/'], [name=password2], form[action$='/sit/'], form[action$='/welcome/']"


def test_no_page_offers_sign_up_or_leads_to_it(time):
    world, offers = World(), []
    Controls.objects.update_or_create(id=1, defaults={"signup": Controls.Signup.CLOSED})
    cache.clear()
    guest = world.roles["guest"]
    for address in {world.address(route) for route in routes() if not route.startswith("admin/")}:
        with undone_afterwards(guest):
            response = guest.get(address)
        is_page = response.get("content-type", "").startswith("text/html")
        if "/signup/" in response.get("location", "") or (is_page and Page(response.text).soup.select(WAYS_TO_SIGN_UP)):
            offers.append(address)
    assert offers == []
