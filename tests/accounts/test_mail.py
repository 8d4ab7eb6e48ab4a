"""Addresses and password resets, with a real mail server."""

import pytest
from django.contrib.auth import get_user
from django.test import Client

from tests.support.members import Member
from tests.support.post import give_address, links_in

pytestmark = pytest.mark.django_db

NEW_PASSWORD = "another quiet evening"


@pytest.fixture
def ana():
    return Member("Ana D'Ávila")


def ask_for_reset(address):
    assert Client().post("/accounts/password/reset/", {"email": address})["location"].endswith("/reset/done/")


def reset(client, link):
    form = client.get(link, follow=True).request["PATH_INFO"]
    return client.post(form, dict.fromkeys(("password1", "password2"), NEW_PASSWORD))


def manage(member, action, address):
    assert member.client.post("/accounts/email/", {"email": address, f"action_{action}": ""}).status_code == 302


def addresses(member):
    return dict(member.user.emailaddress_set.values_list("email", "verified"))


def test_a_reset_signs_in_ends_other_sessions_and_works_once(ana, post, client):
    ask_for_reset(give_address(ana).upper())
    [mail] = post.collect()
    assert "Ana D'Ávila" in mail.get_content()
    [link] = links_in(mail)
    reset(client, link)
    assert get_user(client).check_password(NEW_PASSWORD)
    assert not get_user(ana.client).is_authenticated
    assert Client().get(link, follow=True).context["token_fail"]


def test_a_reset_goes_only_to_a_confirmed_address(ana, post):
    ask_for_reset(give_address(ana, verified=False))
    ask_for_reset("nobody@example.org")
    assert post.collect() == []


def test_a_guest_who_resets_a_password_keeps_their_games(ana, post, player):
    game = player.start()
    ask_for_reset(give_address(ana))
    reset(player.client, links_in(post.collect()[0])[0])
    assert ana.user.seats.get().game == game


def test_a_guest_who_opens_a_confirmation_is_still_there(ana, post, player):
    player.start()
    manage(ana, "add", "ana@example.org")
    [link] = links_in(post.collect()[0])
    player.client.get(link)
    player.client.post(link)
    assert addresses(ana) == {"ana@example.org": True}
    assert get_user(player.client).is_guest


def test_the_old_address_holds_until_the_new_one_is_confirmed(ana, post):
    old = give_address(ana)
    manage(ana, "add", "New@Example.org")
    [mail] = post.collect()
    assert (mail.recipients, addresses(ana)) == (["new@example.org"], {old: True, "new@example.org": False})
    assert f"Mail goes to {old}." in ana.client.get("/settings/notifications/").text
    ana.client.post(links_in(mail)[0])
    assert addresses(ana) == {"new@example.org": True}
    assert "new@example.org" in ana.client.get("/settings/").text


def test_any_address_can_be_removed_and_stays_away(ana, post):
    old = give_address(ana)
    manage(ana, "add", "new@example.org")
    manage(ana, "remove", old)
    assert addresses(ana) == {"new@example.org": False}
    manage(ana, "remove", "new@example.org")
    ana.client.get("/accounts/email/")
    assert (addresses(ana), get_user(ana.client).email) == ({}, "")


def test_an_address_cannot_be_confirmed_for_two_accounts(ana, post):
    address = give_address(Member("Bruno"))
    manage(ana, "add", address)
    ana.client.post(links_in(post.collect()[0])[0])
    assert addresses(ana) == {address: False}


def test_links_lead_to_the_public_address(ana, post, settings):
    settings.SITE_URL = "https://buraco.example.org:8443"
    ask_for_reset(give_address(ana))
    manage(ana, "add", "new@example.org")
    origins = [link.split("/accounts/")[0] for mail in post.collect() for link in links_in(mail)]
    assert origins == [settings.SITE_URL] * 2
