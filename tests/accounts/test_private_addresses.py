"""No form tells a stranger whether an e-mail address is in use."""

import pytest
from django.contrib.auth import get_user
from django.core.cache import cache
from django.test import Client

from tests.support.members import PASSWORD, Member
from tests.support.post import give_address, links_in
from tests.support.reading import Page

pytestmark = pytest.mark.django_db
OWN_PASSWORD = "somebody else entirely"


def sign_up(client, name, address):
    form = {"username": name, "password1": OWN_PASSWORD, "password2": OWN_PASSWORD, "email": address}
    return client.post("/accounts/signup/", form, follow=True)


def seen_by_a_stranger(name, address):
    """What each form that takes an address answers, with the name and the address blanked."""
    cache.clear()
    stranger, adder = Client(), Member(f"{name} Two").client
    answers = [
        Client().post("/accounts/password/reset/", {"email": address}, follow=True),
        Client().post("/accounts/login/code/", {"email": address}, follow=True),
        Client().post("/accounts/login/", {"login": address, "password": "a wrong guess"}),
        sign_up(stranger, name, address),
        stranger.get("/accounts/email/"),
        Client().post("/accounts/login/", {"login": address, "password": OWN_PASSWORD}, follow=True),
        adder.post("/accounts/email/", {"email": address, "action_add": ""}, follow=True),
    ]
    return [
        (each.request["PATH_INFO"], Page(each.text).text("main, .banner").replace(name, "").replace(address, ""))
        for each in answers
    ]


@pytest.mark.parametrize("sends_mail", [True, False])
def test_every_form_answers_alike_for_an_address_in_use_and_a_free_one(settings, sends_mail):
    settings.MAIL_ENABLED = sends_mail
    typed, confirmed = give_address(Member("Ana"), verified=False), give_address(Member("Bruno"))
    free = seen_by_a_stranger("Carla", "free@example.org")
    assert seen_by_a_stranger("Dino", typed) == free
    assert seen_by_a_stranger("Elsa", confirmed) == free


def test_someone_who_signs_up_again_is_reminded_by_mail_and_keeps_their_account(post, client):
    ana = Member("Ana")
    address = give_address(ana)
    sign_up(Client(), "Ana Maria", address.upper())
    [mail] = post.collect()
    assert "The player Ana Maria gave this address, but it already belongs to your account, Ana." in mail.get_content()
    assert links_in(mail) == ["http://testserver/accounts/password/reset/"]

    client.post("/accounts/password/reset/", {"email": address})
    [reset] = post.collect()
    assert "Ana Maria" not in reset.get_content()
    client.post("/accounts/login/", {"login": address, "password": PASSWORD})
    assert get_user(client) == ana.user
