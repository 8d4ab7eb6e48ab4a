"""Nothing that others need is held while a password is hashed, and only a few are hashed at once."""

import asyncio
from hashlib import sha256

import pytest
from allauth.account.forms import default_token_generator
from django.contrib.auth import get_user
from django.core.cache import cache
from django.db import connection
from django.test import Client
from django.utils.http import int_to_base36

from accounts.models import User
from buraco_site import settings as real_settings
from buraco_site.middleware.passwords import AT_ONCE, PasswordQueueMiddleware, hashes_a_password
from moderation.models import Controls, SignupCode
from moderation.selectors import set_up_token
from tests.support.client_player import ClientPlayer
from tests.support.members import PASSWORD, Member
from tests.support.post import give_address

NEW = {"password1": PASSWORD, "password2": PASSWORD}


@pytest.fixture
def send(transactional_db, settings, monkeypatch):
    """Sends a form, and checks that it waited in the queue and hashed with no connection, so with no transaction."""
    settings.PASSWORD_HASHERS = real_settings.PASSWORD_HASHERS
    held = []

    def quick_hash(password, salt, *_iterations, **_digest):
        held.append(connection.connection)
        return sha256(f"{password}{salt}".encode()).digest()

    def send_form(client, path, **form):
        held.clear()
        response = client.post(path, form)
        assert set(held) == {None}
        assert hashes_a_password("POST", path)
        return response.status_code

    monkeypatch.setattr("django.contrib.auth.hashers.pbkdf2", quick_hash)
    yield send_form
    cache.clear()


def test_signing_up_holds_nothing(send):
    assert send(Client(), "/accounts/signup/", username="Ana", email="ana@example.org", key="a", **NEW) == 302
    assert send(Client(), "/accounts/signup/", username="Ana", key="a", **NEW) == 302  # A second tap.
    guest = ClientPlayer(Client())
    guest.start()
    Controls.objects.update_or_create(id=1, defaults={"signup": Controls.Signup.INVITATION})
    cache.clear()
    code = SignupCode.objects.create(label="A friend").code
    assert send(guest.client, "/accounts/signup/", username="Bruno", invitation=code, **NEW) == 302
    assert get_user(guest.client).check_password(PASSWORD)


def test_no_other_form_holds_anything(send):
    host = {"name": "Club", "language": "en", "signup": "open", "username": "Host"}
    assert send(Client(), f"/set-up/{set_up_token()}/", **host, **NEW) == 303
    assert send(Client(), "/admin/login/", username="Host", password=PASSWORD) == 302

    ana = Member("Ana")
    for login, status in (("Ana", 302), (give_address(ana), 302), ("Nobody", 200), ("nobody@example.org", 200)):
        assert send(Client(), "/accounts/login/", login=login, password=PASSWORD) == status
    assert send(ana.client, "/accounts/reauthenticate/", password=PASSWORD) == 302
    assert send(ana.client, "/accounts/password/change/", oldpassword=PASSWORD, **NEW) == 302
    assert send(ana.client, "/settings/delete/", password=PASSWORD) == 303

    nina, client = User.objects.create_user("Nina"), Client()
    client.force_login(nina)
    assert send(client, "/accounts/password/set/", password1=PASSWORD) == 302
    nina.refresh_from_db()
    link = f"/accounts/password/reset/key/{int_to_base36(nina.id)}-{default_token_generator.make_token(nina)}/"
    assert send(client, client.get(link)["location"], **NEW) == 302


def test_a_crowd_is_let_in_a_few_at_a_time_and_a_move_goes_past_it():
    inside = []

    async def crowd():
        may_finish = asyncio.Event()

        async def application(scope, _receive, _send):
            inside.append(scope["path"])
            await may_finish.wait()

        queue = PasswordQueueMiddleware(application)
        paths = [*["/accounts/login/"] * 100, "/games/1/"]
        requests = asyncio.gather(*(queue({"method": "POST", "path": path}, None, None) for path in paths))
        await asyncio.sleep(0)
        assert inside == [*["/accounts/login/"] * AT_ONCE, "/games/1/"]
        may_finish.set()
        await requests

    asyncio.run(crowd())
    assert len(inside) == 101
