"""Passing a tournament's link on, from a page that refreshes itself."""

from playwright.sync_api import expect

from tests.support.browsing import PHONE
from tests.support.servers import Site

SET_UP = """
from tests.support.tournaments import tournament_of, users
print(tournament_of(*users(1), entry_size=2).get_absolute_url())
"""


def test_a_link_that_a_refresh_brings_can_be_copied_and_shared(visit, data_dir):
    with Site(data_dir) as site:
        path = site.python(SET_UP)
        ana, bia = visit(site, viewport=PHONE), visit(site, viewport=PHONE)
        ana.context.add_init_script("navigator.share = async ({ text }) => { window.shared = text; }")

        def enter(visitor, name, link):
            visitor.page.goto(link)
            visitor.page.get_by_label("Your name").fill(name)
            visitor.page.click("#next-step button.go")

        enter(ana, "Ana", path)
        enter(bia, "Bia", ana.page.input_value("#partner-link #link"))
        ana.page.get_by_text("Invite more players").click()
        ana.page.click("#tournament-link [data-copy]")
        expect(ana.page.locator("[data-copy]")).to_have_text("Copied")
        ana.page.click("#share-invitation")
        assert ana.page.evaluate("window.shared").endswith(path)
