"""Two new accounts meet, play, and give each other presents. Nobody reloads."""

from playwright.sync_api import expect

from tests.browser.test_people import GAME, coins_of
from tests.support.browsing import PHONE
from tests.support.members import ABOUT_TO_CLOSE


def give(giver, item, note=""):
    giver.click(item)
    giver.page.get_by_label("A note").fill(note)
    giver.click("Give it for")
    expect(giver.page.locator(".banner.success")).to_contain_text("on its way")


def test_from_befriending_to_the_leaderboard(visit, site):
    ana, bruno = visit().sign_up("Ana"), visit(viewport=PHONE).sign_up("Bruno")
    ana.page.goto("/friends/")
    ana.page.get_by_label("Find a player").fill(bruno.name.upper())
    ana.click("Search")
    ana.click("Add friend")
    ana.page.wait_for_selector("text=Withdraw request")
    ana.page.goto("/lobby/")
    bruno.click("Friend requests")
    bruno.click("Accept")

    friend = ana.page.locator("#strip li", has_text=bruno.name)
    expect(friend).to_contain_text("here now")
    friend.get_by_text("Challenge").click()
    ana.page.check("[name=mode][value=open]")
    ana.click("Send the challenge")
    bruno.page.locator("#turns").get_by_text("Challenge").click()
    bruno.page.click("#accept")
    for player in (ana, bruno):
        player.page.wait_for_url(GAME)
    game = ana.page.url
    expect(bruno.page.locator("#friends")).to_contain_text(ana.name)

    ana.page.goto("/shop/")
    ana.click("Burgundy felt")
    ana.click("Buy for 35,000 coins")
    expect(ana.page.locator(".in-use")).to_contain_text("Burgundy felt")
    site.arrange(game, **ABOUT_TO_CLOSE, hands=["Kd", "Qh"])
    ana.page.goto(game)
    cloth = ana.page.locator(".felt").evaluate("felt => getComputedStyle(felt, '::before').backgroundImage")
    assert "felt-wine.svg" in cloth

    bruno.page.goto("/presents/")
    ana.page.click(".seats .player")
    ana.page.locator("#player").get_by_text("Give a present").click()
    give(ana, "Espresso")
    expect(ana.page).to_have_url(game)
    ana.page.goto("/presents/")
    bruno.click("Decline")
    expect(ana.page.locator(".history")).to_contain_text("It went to your stuff")
    for item, answer in (("Roses", "Accept"), ("Owl", "Give a present back")):
        ana.page.goto(f"/players/{bruno.name}/")
        ana.click("Give a present")
        give(ana, item, "Per te <3")
        expect(bruno.page.locator(".present")).to_contain_text("Per te <3")
        bruno.click(answer)
        expect(bruno.page.locator(".present")).to_have_count(0)
    give(bruno, "Glass of wine")
    ana.click("Accept")
    expect(ana.page.locator(".banner.success")).to_contain_text("“Glass of wine” is yours")
    bruno.page.goto("/stuff/")
    expect(bruno.page.locator(".in-use b")).to_have_text(["Owl", "Roses"])

    ana.page.goto(game)
    expect(ana.page.locator(".seats").get_by_alt_text("Roses")).to_be_visible()
    ana.press("discard", "Kd")
    ana.page.goto("/leaderboard/")
    ana.click("Among friends")
    expect(ana.page.locator(".ranking tbody :is(bdi, td)")).to_have_text(["1", ana.name, "60", "1605?"])
    assert (coins_of(ana), coins_of(bruno)) == ([54_000, 0], [91_000, 0])
