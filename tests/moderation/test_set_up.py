"""The set-up page, and where the site's name and language show."""

import pytest
from django.test import Client

from accounts.models import User
from moderation import selectors
from moderation.models import Controls
from tests.support.members import PASSWORD, Member, start_game
from tests.support.post import MailServer, give_address
from tests.support.reading import Page

ANSWERS = {
    "name": "Clube da Vovó",
    "language": "pt-br",
    "signup": "invitation",
    "allows_no_bet": "on",
    "username": "Lúcia",
    "password1": PASSWORD,
    "password2": PASSWORD,
    "time_zone": "America/Sao_Paulo",
}


@pytest.fixture
def link(time):
    return f"/set-up/{selectors.set_up_token()}/"


@pytest.fixture
def set_up(link, client, django_capture_on_commit_callbacks):
    def send(**changes):
        with django_capture_on_commit_callbacks(execute=True):
            return client.post(link, ANSWERS | changes, headers={"Accept-Language": "en"})

    return send


def test_one_form_names_the_site_and_signs_its_host_in(set_up, client):
    assert set_up()["location"] == "/admin/"
    controls, host = selectors.controls(), selectors.hosts().get()
    assert (controls.name, controls.signup, controls.allows_no_bet) == ("Clube da Vovó", "invitation", True)
    assert (host.username, host.time_zone, host.check_password(PASSWORD)) == ("Lúcia", "America/Sao_Paulo", True)
    dashboard = Page(client.get("/admin/", headers={"Accept-Language": "en"}).text)
    assert dashboard.text("#site-name") == "Clube da Vovó administration"
    assert Page(client.get("/").text).text(".logo") == "Clube da Vovó"
    assert client.get("/manifest.webmanifest").json()["name"] == "Clube da Vovó"


def test_the_link_works_once_even_if_the_site_loses_its_host(set_up, link):
    set_up()
    again = set_up(username="Rui")
    assert (again.status_code, Page(again.text).text("h1")) == (404, "This site has already been set up.")
    User.objects.update(is_superuser=False)
    assert set_up(username="Rui").status_code == 404
    assert User.objects.count() == 1
    assert Client().get(f"/set-up/{selectors.set_up_token()}/").status_code == 200


def test_a_link_that_was_cut_short_sets_nothing_up(link, client):
    assert "Copy the whole link" in client.post(f"{link[:-2]}/", ANSWERS).text
    assert not User.objects.exists()


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"name": "\u200b"}, "needs a letter or a digit"),
        ({"name": "=?utf-8?q?a=0Ab?="}, "cannot have"),
        ({"name": "x" * 41}, "at most 40 characters"),
        ({"username": "Admin"}, "uses that name itself"),
        ({"password1": "password"}, "too common"),
        ({"password2": "another quiet evening"}, "not the same"),
    ],
)
def test_a_mistake_is_named_and_the_answers_are_kept(set_up, changes, complaint):
    page = Page(set_up(**changes).text)
    assert complaint in page.text(".errorlist")
    assert page.value("username") == (ANSWERS | changes)["username"]
    assert not User.objects.exists()
    assert not Controls.objects.exists()


def test_a_member_becomes_the_host_with_their_own_password(set_up, ana):
    assert "taken" in set_up(username="ana", password1="not her password", password2="not her password").text
    set_up(username="ana")
    assert selectors.hosts().get() == ana.user


@pytest.mark.parametrize(
    ("asked_for", "spoken"), [("", "pt-br"), ("de-DE,de;q=0.9", "pt-br"), ("de,en-GB;q=0.5", "en"), ("it", "it")]
)
def test_the_sites_language_is_for_those_who_ask_for_none_of_ours(set_up, asked_for, spoken):
    set_up()
    assert Client().get("/rules/", headers={"Accept-Language": asked_for})["Content-Language"] == spoken


def test_a_choice_of_english_outweighs_the_sites_language(set_up):
    set_up()
    visitor = Client()
    visitor.cookies["django_language"] = "en"
    assert visitor.get("/rules/")["Content-Language"] == "en"


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ('Vovó, "Zé" & <Cia> 🃏', 'Vovó, "Zé" & <Cia> 🃏'),
        ("Club\r\nBcc: eve@example.org", "Club Bcc: eve@example.org"),
    ],
)
def test_mail_carries_the_name_as_text(set_up, settings, time, typed, name):
    set_up(name=typed, language="en")
    players = Member("Ana"), Member("Bruno")
    addresses = [give_address(player) for player in players]
    with MailServer() as server:
        server.use_in(settings)
        Client().post("/accounts/password/reset/", {"email": addresses[0]})
        start_game(*players)
        time.run_for(minutes=5)
        mails = server.collect()
    assert len(mails) >= 2
    for mail in mails:
        [sender] = mail["From"].addresses
        assert (sender.display_name, sender.addr_spec) == (name, "buraco@localhost")
        assert mail["Subject"].lstrip().startswith(f"{name}: ")  # A long header is folded after its colon.
        assert "Buraco:" not in mail["Subject"]
        assert mail.recipients in ([addresses[0]], [addresses[1]])
