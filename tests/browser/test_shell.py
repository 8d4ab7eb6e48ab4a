"""The masthead and the tabs, on a phone."""

from playwright.sync_api import expect

from tests.support.browsing import PHONE

STICKING_OUT = """() => [...document.querySelectorAll(".masthead a")].filter((link) => {
    const { left, right } = link.getBoundingClientRect();
    return left < 0 || right > innerWidth || link.matches(".tab-bar a") && link.scrollWidth > link.clientWidth + 1;
}).map((link) => link.innerText)"""
IS_UNDER_THE_TABS = """() => {
    const focused = document.activeElement;
    const tabs = document.querySelector(".tab-bar").getBoundingClientRect();
    return focused.matches("main *") && focused.getBoundingClientRect().bottom > tabs.top;
}"""


def test_the_tabs_follow_a_challenge_fit_every_language_and_cover_no_field(visit, site):
    ana, bruno = visit(viewport=PHONE).sign_up("Ana"), visit().sign_up("Bruno")
    page = ana.page
    page.goto("/settings/notifications/")
    bruno.page.goto(f"/lobby/challenge/{ana.name}/")
    bruno.click("Send the challenge")
    expect(page.locator("#tab-badge")).to_have_text("For you 1")
    expect(page.locator("#turns")).to_have_text("Challenge 1")

    for _control in range(page.locator("a, button, select, [type=checkbox]").count()):
        page.keyboard.press("Tab")
        assert not page.evaluate(IS_UNDER_THE_TABS)

    for language in ("en", "es", "it", "pt-br"):
        ana.context.add_cookies([{"name": "django_language", "value": language, "url": site.url}])
        page.goto("/club/")
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        assert page.evaluate(STICKING_OUT) == []
