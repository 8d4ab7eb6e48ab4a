"""Who may see which of the account pages."""

import pytest
from allauth.account import urls as allauth
from django.contrib.auth import get_user
from django.core.cache import cache
from django.test import Client

from tests.support.client_player import ClientPlayer
from tests.support.members import Member

pytestmark = pytest.mark.django_db

ALLAUTH = [f"/accounts/{each.pattern}" for each in allauth.urlpatterns if not str(each.pattern).startswith("^")]
KEYED = [
    "/accounts/confirm-email/x/",
    "/accounts/password/reset/key/1-x/",
    "/accounts/password/reset/key/zzzzzzzzzzzzzzzzzzzz-set-password/",
]
FOR_MEMBERS = [
    *(f"/accounts/{page}/" for page in ("email", "password/change", "password/set", "reauthenticate", "logout")),
    *(f"/settings/{page}" for page in ("", "delete/", "export/", "notifications/")),
]


def visitor(kind):
    if kind == "member":
        return Member("Ana").client
    player = ClientPlayer(Client())
    if kind == "guest":
        player.start()
    return player.client


@pytest.mark.parametrize("kind", ["stranger", "guest", "member"])
@pytest.mark.parametrize("has_mail", [False, True])
def test_no_address_fails(kind, has_mail, settings):
    cache.clear()
    settings.MAIL_ENABLED = has_mail
    client = visitor(kind)
    client.raise_request_exception, user = False, get_user(client)
    junk = dict.fromkeys(("email", "login", "password", "action_remove", "next"), "x\0")
    failures = []
    for path in dict.fromkeys((*ALLAUTH, *KEYED, *FOR_MEMBERS)):
        for data in (None, {}, junk):
            if user.is_authenticated and not get_user(client).is_authenticated:
                client.force_login(user)
            response = client.get(path, follow=True) if data is None else client.post(path, data, follow=True)
            if response.status_code >= 500:
                failures.append((path, data))
    assert failures == []


@pytest.mark.parametrize(("kind", "door"), [("stranger", "login"), ("guest", "signup")])
def test_only_members_reach_their_settings(kind, door):
    client = visitor(kind)
    for path in FOR_MEMBERS:
        assert client.get(path)["location"] == f"/accounts/{door}/?next={path.replace('/', '%2F')}"


def test_a_guest_cannot_set_a_password_or_an_address():
    client = visitor("guest")
    client.post("/accounts/password/set/", dict.fromkeys(("password1", "password2"), "a long quiet evening"))
    client.post("/accounts/email/", {"email": "guest@example.org", "action_add": ""})
    guest = get_user(client)
    assert (guest.has_usable_password(), guest.emailaddress_set.count()) == (False, 0)
