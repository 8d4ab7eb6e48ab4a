"""Signing up and in, with no mail server."""

import pytest
from django.contrib.auth import get_user
from django.core.cache import cache
from django.utils import timezone

from accounts.inbox.models import Letter
from accounts.models import User
from accounts.wallet.selectors import balance_of
from tests.support.members import PASSWORD, Member
from tests.support.post import give_address
from tests.support.reading import Page

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _fresh_rate_limits():
    cache.clear()


def sign_up(client, name, **fields):
    return client.post("/accounts/signup/", {"username": name, "password1": PASSWORD, "password2": PASSWORD} | fields)


def sign_in(client, login, password=PASSWORD, **fields):
    return client.post("/accounts/login/", {"login": login, "password": password} | fields)


@pytest.mark.parametrize("fields", [{}, {"email": "ana@example.org"}])
def test_a_name_and_a_password_are_enough(client, fields):
    assert sign_up(client, "Ana", **fields)["location"] == "/"
    user = get_user(client)
    assert (user.username, user.is_member, tuple(balance_of(user))) == ("Ana", True, (100_000, 0))
    assert "Confirmation" not in client.get("/").text
    assert not Letter.objects.exists()


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ana \u00a0 Maria\t", "Ana Maria"),
        ("Joa\u0303o", "João"),
        ("D’Ávila", "D'Ávila"),
        ("\u200eAna\u200b", "Ana"),
        ("小明", "小明"),
    ],
)
def test_a_name_is_tidied(client, typed, kept):
    sign_up(client, typed)
    assert get_user(client).username == kept


@pytest.mark.parametrize(
    ("name", "twin"),
    [
        ("João", "JOÃO"),
        ("João", "joa\u0303o"),
        ("Ana Maria", " ana   maria "),
        ("Ana", "Ａｎａ"),
        ("Ana", "Ana\ufe0f"),
        ("Ana", "Ana\u3164"),
        ("Strauß", "STRAUSS"),
        ("Işık", "IŞIK"),
        ("İpek", "ipek"),
    ],
)
def test_a_name_is_the_same_however_it_is_typed(client, name, twin):
    member = Member(name)
    assert "That name is taken" in sign_up(client, twin).text
    sign_in(client, twin)
    assert get_user(client) == member.user


@pytest.mark.parametrize(
    "name",
    ["", "A", "A" * 25, "<b>", "a@b.org", "..", "\u3164\u3164", "a\0b", "YOU", "Former player 7", "Computer for Ana"],
)
def test_some_names_are_refused(client, name):
    assert "username" in sign_up(client, name).context["form"].errors
    assert not User.objects.exists()


@pytest.mark.parametrize("name", ["Robot Lia", "ROBÔ Téo", "robo_ada", "R0bot.Gil", "Robot per Ana", "Robot"])
def test_a_name_like_a_computers_is_refused_but_its_earlier_owner_signs_in(client, name):
    assert "The site uses that name itself" in sign_up(client, name).text
    member = Member(name)
    sign_in(client, name)
    assert get_user(client) == member.user


@pytest.mark.parametrize("name", ["Roberto", "Robotti", "Ana Robot"])
def test_a_name_that_only_shares_letters_with_a_computers_is_allowed(client, name):
    sign_up(client, name)
    assert get_user(client).username == name


def test_a_name_taken_at_the_last_moment_is_refused_politely(client, monkeypatch):
    Member("Ana")
    monkeypatch.setattr("accounts.adapter.AccountAdapter.clean_username", lambda self, name, shallow=False: name)
    assert "has just been taken" in sign_up(client, "ANA").text


def test_signing_in_by_address(client):
    member = Member("Ana")
    sign_in(client, f" {give_address(member).upper()} ")
    assert get_user(client) == member.user


def test_respelling_a_name_gives_no_more_guesses(client, rate_limits, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    Member("Ana Maria")
    for spaces in range(1, 11):
        assert "not correct" in sign_in(client, f"Ana{' ' * spaces}Maria", "wrong").text
    assert "Too many" in sign_in(client, "Ａna Maria").text


@pytest.mark.parametrize("is_new", [True, False])
def test_a_guest_keeps_their_games(player, is_new):
    hand = player.start_at(hands=["5s 6s 7s", "Kd 4h"]).hand
    if is_new:
        sign_up(player.client, "Ana")
    else:
        Member("Ana")
        sign_in(player.client, "Ana")
    assert player.table().hand == hand
    assert [user.username for user in User.objects.all()] == ["Ana"]


def test_an_invitation_survives_signing_up(client):
    path = f"{Member('Ana').open_table(private='on').get_absolute_url()}"
    door = client.post(f"{path}join/", headers={"Referer": path}, follow=True)
    form = client.get(Page(door.text).soup.select_one("main a[href*=signup]")["href"])
    mistake = sign_up(client, "Ana", next=Page(form.text).value("next"))
    assert sign_up(client, "Bruno", next=Page(mistake.text).value("next"))["location"] == path


@pytest.mark.parametrize("target", ["https://example.org/", "//example.org/", "nowhere"])
def test_next_leads_only_to_this_site(client, target):
    assert sign_up(client, "Ana", next=target)["location"] == "/"
    assert client.post("/accounts/logout/", {"next": target})["location"] == "/"


@pytest.mark.parametrize(
    ("given", "kept"), [("Europe/Rome", "Europe/Rome"), ("Etc/GMT+3", "Etc/GMT+3"), ("../x", "UTC"), ("", "UTC")]
)
def test_the_browsers_time_zone_is_kept_and_shown(client, given, kept):
    sign_up(client, "Ana", time_zone=given)
    assert Page(client.get("/settings/").text).soup.select_one("[name=time_zone] [selected]")["value"] == kept


def test_changing_the_time_zone():
    client = Member("Ana").client
    assert client.post("/settings/", {"time_zone": "America/Sao_Paulo"}).status_code == 303
    assert client.post("/settings/", {"time_zone": "Mars/Olympus"}).status_code == 422
    assert get_user(client).time_zone == "America/Sao_Paulo"
