"""From a link, through signing in, up or a password reset, to where the link led."""

from datetime import timedelta
from urllib.parse import urljoin

import pytest
from django.contrib.auth import get_user
from django.core.cache import cache
from django.test import Client
from django.utils import timezone

from accounts.confirmations import COOL_DOWN_SECONDS
from moderation.models import Controls, SignupCode
from tests.support.members import PASSWORD, Member
from tests.support.post import give_address, links_in
from tests.support.reading import Page

pytestmark = pytest.mark.django_db

DESTINATION = "/leaderboard/?period=week&page=1"
NEW_PASSWORDS = {"password1": "another evening ", "password2": "another evening"}


class Tab:
    """Follows links and sends forms as they stand on the page, with their CSRF tokens."""

    def __init__(self, address, client=None):
        self.client = client or Client(enforce_csrf_checks=True)
        self._show(address, self.client.get(address, follow=True))

    def follow(self, path):
        address = self.page.soup.select_one(f"a[href^='{path}']")["href"]
        return self._show(address, self.client.get(address, follow=True))

    def send(self, **fields):
        form = self.page.soup.select_one(f"form:has([name={next(iter(fields))}])")
        filled = {field["name"]: field["value"] for field in form.select("input[value]")}
        address = form.get("action", self.address)
        referer = {"Referer": urljoin("http://testserver", self.address)}
        return self._show(address, self.client.post(address, filled | fields, headers=referer, follow=True))

    def _show(self, address, response):
        self.address = response.redirect_chain[-1][0] if response.redirect_chain else address
        self.status, self.page = response.status_code, Page(response.text)
        return self


@pytest.fixture
def code():
    Controls.objects.update_or_create(id=Controls.ONLY_ID, defaults={"signup": Controls.Signup.INVITATION})
    cache.clear()
    yield SignupCode.objects.create(label="A friend").code
    cache.clear()


def test_the_destination_and_the_invitation_outlast_every_detour(code):
    tab = Tab(f"/accounts/signup/?invitation={code}&next=/rules/")
    tab.follow("/accounts/login/").send(login="Nobody", password="wrong")
    tab.follow("/accounts/password/reset/").follow("/accounts/login/").follow("/accounts/signup/")
    tab.send(username="A").follow("/settings/language/").send(language="it")
    assert tab.page.soup.html["lang"] == "it"
    assert tab.send(username="Ana", password1=PASSWORD, password2=PASSWORD).address == "/rules/"
    assert get_user(tab.client).username == "Ana"


def test_a_change_of_language_keeps_the_whole_address():
    assert Tab(DESTINATION).follow("/settings/language/").send(language="es").address == DESTINATION


def reset_link(post):
    tab = Tab(DESTINATION).follow("/accounts/login/").follow("/accounts/password/reset/")
    assert tab.send(email=give_address(Member("Ana"))).page.text("h1") == "Look in your mail"
    [link] = links_in(post.collect()[0])
    return link


@pytest.mark.parametrize("stuck", ["", ")."])
def test_a_mailed_reset_leads_to_the_destination_in_another_browser(post, stuck):
    tab = Tab(reset_link(post) + stuck).send(password1="short", password2="short").send(**NEW_PASSWORDS)
    assert tab.address == DESTINATION
    assert get_user(tab.client).check_password("another evening")


def test_a_reset_link_that_cannot_work_says_what_to_do(post):
    link = reset_link(post)
    first = Tab(link)
    assert Tab(first.address).page.text("h1") == "Open the mailed link again"
    Tab(link).send(**NEW_PASSWORDS)
    used = Tab(link)
    assert used.page.text("h1") == "That link no longer works"
    assert used.follow("/accounts/password/reset/").page.value("next") == DESTINATION


def test_forms_left_open_in_other_tabs_lead_to_their_destinations():
    Member("Ana")
    first = Tab("/coins/")
    second = Tab("/friends/", first.client)
    third = Tab("/accounts/signup/?next=/rules/", first.client)
    fourth = Tab("/play/", first.client)
    assert first.send(login="Ana", password=PASSWORD).address == "/coins/"
    assert second.send(login="Ana", password=PASSWORD).address == "/friends/"
    assert third.send(username="Bruno").address == "/rules/"
    assert fourth.send(mode="open").status == 403
    assert fourth.page.soup.find("a", string="Open the page again")["href"] == "/play/"


@pytest.mark.parametrize("door", ["login", "signup"])
def test_a_form_without_its_token_signs_nobody_in(door):
    Member("Ana")
    answers = {"login": "Ana", "password": PASSWORD, "username": "Bruno", "password1": PASSWORD, "password2": PASSWORD}
    assert Client(enforce_csrf_checks=True).post(f"/accounts/{door}/", answers).status_code == 403


@pytest.mark.parametrize("target", ["nowhere", "//example.org/", "http://testserver.example.org/", "/\\example.org"])
def test_next_is_followed_only_to_a_path_of_ours(target):
    client = Member("Ana").client
    assert client.get("/accounts/login/", {"next": target})["location"] == "/"
    assert client.post("/settings/table/", query_params={"next": target})["location"] == "/settings/table/"


def test_the_cool_down_says_when_it_ends(post, time_machine):
    def ask(action, *, after):
        time_machine.shift(timedelta(seconds=after))
        return ana.post("/accounts/email/", email="ana@example.org", **{action: ""}), len(post.collect())

    time_machine.move_to(timezone.now(), tick=False)
    ana = Member("Ana")
    wait = "A confirmation went to that address a moment ago. You can send another in"
    assert ask("action_add", after=0) == ("", 1)
    assert ask("action_send", after=10) == (f"{wait} 3 minutes.", 0)
    ask("action_remove", after=0)
    assert ask("action_add", after=COOL_DOWN_SECONDS - 11) == (f"{wait} 1 minute.", 0)
    assert ask("action_send", after=1) == ("", 1)


STUCK = (".", "%20", "%2520", ").", ",%20", "!!", "%E2%80%9D", "%C2%A0", "%E2%80%8E", "*", "%3E", "%E2%9D%A4%EF%B8%8F")


def test_punctuation_stuck_to_a_link_is_dropped(client):
    table = Member("J.R.").open_table(private="on").get_absolute_url()
    for link in (table, "/players/J.R./", "/rules/", "/robots.txt", "/", "/accounts/confirm-email/a:b-c_/"):
        for stuck in STUCK:
            response = client.get(link + stuck, follow=True)
            assert (response.status_code, response.request["PATH_INFO"]) == (200, link), stuck
    for link in (f"{table[:-1]}.", f"{table}./", f"{table}_", f"{table}.?from=chat", "/players/J.R."):
        assert client.get(link, follow=True).status_code == 200, link


@pytest.mark.parametrize("address", ["/leaderboard/?board=all%20", "/friends/?q=Jr.", "/lobby/?mode=open."])
def test_other_queries_are_answered_with_no_redirect(ana, address):
    assert ana.client.get(address).status_code == 200


def test_an_invitation_works_with_punctuation_stuck_to_it(code):
    for stuck in STUCK:
        assert Tab(f"/accounts/signup/?invitation={code}{stuck}").page.value("invitation") == code
    pasted = f"http://testserver/accounts/signup/?next=/rules/&invitation={code}%20"
    tab = Tab("/accounts/signup/").send(username="Ana", password1=PASSWORD, password2=PASSWORD, invitation=pasted)
    assert get_user(tab.client).is_authenticated


@pytest.mark.parametrize("address", ["/nowhere/.", "/players/Nobody./.", "/%2Fexample.org/.", "/friends/x"])
def test_a_wrong_address_is_still_not_found(client, address):
    assert client.get(address, follow=True).status_code == 404
