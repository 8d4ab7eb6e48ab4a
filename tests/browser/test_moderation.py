"""From an abusive line to a lifted suspension, with the moderator on a phone."""

import re

from playwright.sync_api import expect

from tests.browser.test_people import GAME
from tests.support.browsing import PHONE

APPOINT = """
from django.contrib.auth.models import Group
from accounts.models import User
User.objects.filter(username={name!r}).update(is_staff=True)
Group.objects.get(name="Moderator").user_set.add(User.objects.get(username={name!r}))
"""


def test_a_report_a_suspension_an_appeal_and_its_reversal(visit, site):
    ana, bruno, mira = visit().sign_up("Ana"), visit().sign_up("Bruno"), visit(viewport=PHONE).sign_up("Mira")
    site.python(APPOINT.format(name=mira.name))
    ana.page.goto(f"/lobby/challenge/{bruno.name}/")
    ana.click("Send the challenge")
    ana.page.wait_for_selector("#room")
    bruno.page.goto(ana.page.url)
    bruno.page.click("#accept")
    ana.page.wait_for_url(GAME)
    bruno.page.click("#chat-button")
    bruno.page.fill("#chat-text", "You play like a <goat>")
    bruno.page.keyboard.press("Enter")
    ana.page.click("#chat-button")
    ana.page.click(".chat-more summary")
    ana.page.locator("#chat-lines").get_by_role("link", name="Report").click()
    ana.page.wait_for_url(re.compile("/report/"))
    found = ana.faults()
    ana.click("Send the report")
    ana.page.wait_for_url(GAME)

    mira.page.goto("/admin/")
    mira.click("Deal with the reports")
    expect(mira.page.locator("blockquote")).to_contain_text("You play like a <goat>")
    assert mira.overflow() == []
    mira.click("Suspend")
    mira.page.get_by_label("Reason").fill("No insults, please.")
    mira.click("Suspend")

    expect(bruno.page.locator("h1")).to_have_text("Your account is suspended")
    expect(bruno.page.locator(".notices")).to_contain_text("No insults, please.")
    expect(ana.page.locator(".result")).to_contain_text("You won")
    ana.page.goto("/")
    ana.page.get_by_text("A message from the moderators").click()
    expect(ana.page.locator(".notices")).to_contain_text("has acted on it")

    found += bruno.faults()
    bruno.page.get_by_label("Why should it be lifted?").fill("Goats are very clever.")
    bruno.click("Send an appeal")
    expect(bruno.page.locator(".note")).to_contain_text("Your appeal is waiting")
    mira.page.reload()
    mira.click("Deal with the reports")
    expect(mira.page.locator(".comment")).to_have_text("Goats are very clever.")
    mira.click("Lift the suspension")
    mira.page.get_by_label("Reason").fill("So they are.")
    mira.click("Lift the suspension")
    expect(mira.page.locator(".figures")).to_contain_text("0 Open reports")

    bruno.page.reload()
    expect(bruno.page.locator(".notices")).to_contain_text("Suspension lifted")
    bruno.click("Your games")
    expect(bruno.page.locator("h1")).to_contain_text("Hello")
    assert found == []
