"""Plays in a real browser, by pressing what a player would."""

import os
import secrets
import shutil
from contextlib import contextmanager

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.support.reading import Page
from tests.support.servers import PATIENCE

PHONE, DESK = {"width": 360, "height": 640}, {"width": 1280, "height": 720}
LANDSCAPE, TABLET = {"width": 640, "height": 360}, {"width": 768, "height": 1024}
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
# A page is gone before its scripts, axe above all, have repaid the work of V8's optimising compilers.
_UNOPTIMISED = "--js-flags=--max-opt=1"
_AXE_OPTIONS = {
    "rules": {"target-size": {"enabled": True}},  # From WCAG 2.2, which axe leaves out unless asked.
    "resultTypes": ["violations"],
    "reporter": "no-passes",
    # No rule in use reads copies of the style sheets, and the site's security policy forbids axe to make them.
    "preload": {"assets": ["media"]},
}

expect.set_options(timeout=PATIENCE * 1000)


@contextmanager
def chromium(*, is_whole=False):
    """The headless shell, where it is installed, draws the same pages for half the work, but has no notifications."""
    lighter = () if is_whole else ("chromium-headless-shell",)
    names = (os.environ.get("CHROMIUM", ""), *lighter, "chromium", "chromium-browser", "google-chrome")
    if not (program := next(filter(None, map(shutil.which, names)), None)):
        pytest.skip("Chromium is not on the PATH, and CHROMIUM does not name it")
    flags = [*_QUIET, _UNOPTIMISED]
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=program, args=flags) as browser:
        yield browser


class BrowserPlayer:
    def __init__(self, browser, url, *, viewport=DESK, reduced_motion="reduce", **options):
        self.context = browser.new_context(base_url=url, viewport=viewport, reduced_motion=reduced_motion, **options)
        self.context.set_default_timeout(PATIENCE * 1000)
        self.page = self.context.new_page()
        self.problems = []
        self.page.on("pageerror", lambda error: self.problems.append(str(error)))
        self.page.on("console", self._note_policy_violation)

    def start(self, mode="open", players=2, length=1, level="medium"):
        self.mode = mode
        self.page.goto("/play/")
        if not self.page.is_visible(f"input[name=mode][value='{mode}']"):
            self.page.click(".more-rules > summary")
        for name, value in (("mode", mode), ("players", players), ("level", level)):
            self.page.check(f"input[name={name}][value='{value}']")
        self.page.click("form .more > summary")
        self.page.select_option("select[name=length]", str(length))
        self.page.get_by_role("button", name="Deal the cards").click()
        return self.my_turn()

    def start_at(self, site, mode="open", **position):
        self.start(mode, len(position["hands"]))
        site.arrange(self.page.url, **position)
        self.page.reload()
        return self

    def overflow(self):
        """The elements that make the page or the felt scroll sideways."""
        return self.page.evaluate("""() => {
            const scrollers = [document.documentElement, ...document.querySelectorAll("#felt, .board")];
            if (scrollers.every((each) => each.scrollWidth <= each.clientWidth)) return [];
            const sticksOut = (each) => each.getBoundingClientRect().right > document.documentElement.clientWidth;
            const culprits = [...document.querySelectorAll("body *:not(.sideways *)")].filter(sticksOut);
            return [culprits[0]?.outerHTML.slice(0, 150) ?? "text"];
        }""")

    def overflow_in_large_text(self):
        self.page.evaluate("document.documentElement.style.fontSize = '200%'")
        elements = self.overflow()
        self.page.evaluate("document.documentElement.style.fontSize = ''")
        return elements

    def faults(self):
        """What axe finds, and whatever sticks out sideways at twice the text size."""
        violations = Axe().run(self.page, options=_AXE_OPTIONS).response["violations"]
        found = [f"{violation['id']}: {violation['nodes'][0]['html'][:150]}" for violation in violations]
        found += [f"too wide: {element}" for element in self.overflow_in_large_text()]
        return [f"{self.page.url} {fault}" for fault in found]

    def sign_up(self, name=None):
        """Fills in the form on the page, or goes to it. The name gets a suffix, since tests share a site."""
        self.name = f"{name or 'Player'} {secrets.token_hex(2)}"
        if "/accounts/signup/" not in self.page.url:
            self.page.goto("/accounts/signup/")
        self.page.get_by_label("Name").fill(self.name)
        for box in self.page.locator("input[type=password]").all():
            box.fill("a long quiet evening")
        self.page.get_by_role("button", name="Sign up").click()
        self.page.wait_for_url(lambda url: "/accounts/" not in url)
        return self

    def lose_cookies(self):
        """Leave the page first. If it refreshed itself without them, its new CSRF cookie would race the next page's."""
        self.page.goto("about:blank")
        self.context.clear_cookies()

    def click(self, name):
        self.page.locator("main").locator("a, button").filter(has_text=name).locator("visible=true").first.click()

    def open_menu(self, name):
        """Follows a link in the table's menu."""
        self.page.click(".menu summary")
        self.page.get_by_role("link", name=name, exact=True).click()

    def table(self):
        return Page(self.page.content())

    def my_turn(self):
        self.page.wait_for_selector("button[name=action]:enabled, #table.ended", state="attached")
        self.page.wait_for_load_state()
        return self.table()

    def select(self, *cards):
        while (chosen := self.page.locator("input[name=card]:checked")).count():
            chosen.first.click()
        for card in cards:
            self.page.locator(f"input[name=card][value='{card}']:not(:checked)").first.click()

    def press(self, action, *cards):
        """Select cards and press a button. Returns the answer's status once it is shown."""
        self.select(*cards)
        shown = self.page.query_selector("#table")
        with self.page.expect_response(lambda response: response.request.method == "POST") as answer:
            self.page.click(f"button[name=action][value='{action}']")
            if self.page.locator("#peek[open]").count():  # A folded meld opens before it takes a closed pile.
                self.page.click("#peek .go")
            if self.page.locator("#ask[open]").count():
                self.page.click("#ask [value=yes]")
        if answer.value.request.is_navigation_request():
            self.page.wait_for_load_state()
        else:
            shown.wait_for_element_state("hidden")
        return answer.value.status

    def move(self, table):
        if (sheet := self.page.locator(".last-deal[open] summary")).count():
            sheet.click()
        for action, cards in table.choices(self.mode):
            if (status := self.press(action, *cards)) != 422:
                assert status in (200, 303)
                return action
        raise AssertionError("Every move was refused")

    def play_to_the_end(self):
        while not (table := self.my_turn()).is_over:
            self.move(table)
        return table

    def _note_policy_violation(self, message):
        if "Content Security Policy" in message.text:
            self.problems.append(message.text)
