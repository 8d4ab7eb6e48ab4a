"""Whatever ends a session acts on the very next request."""

from datetime import timedelta

import pytest
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts.models import User
from tests.support.members import Member

pytestmark = pytest.mark.django_db
ENDINGS = {
    "signed out": lambda: Session.objects.all().delete(),
    "expired": lambda: Session.objects.update(expire_date=timezone.now() - timedelta(seconds=1)),
    "new password": lambda: User.objects.update(password="another"),
    "deactivated": lambda: User.objects.update(is_active=False),
}


def asking_user(member):
    return member.client.get("/robots.txt").wsgi_request.user


@pytest.mark.parametrize("ending", ENDINGS)
def test_the_next_request_is_a_strangers(ending):
    ana = Member("Ana")
    assert asking_user(ana) == ana.user
    ENDINGS[ending]()
    assert asking_user(ana).is_anonymous


def test_a_session_that_django_itself_stored_is_read():
    ana = Member("Ana")
    stored = SessionStore()
    stored.update(dict(ana.client.session.items()))
    stored.create()
    ana.client.cookies["sessionid"] = stored.session_key
    assert asking_user(ana) == ana.user
