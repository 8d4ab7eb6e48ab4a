"""Requests sent at once leave the site with exactly one host."""

from functools import partial

from django.test import Client

from moderation import selectors
from tests.support.members import PASSWORD, Member
from tests.support.racing import at_once, real_transactions  # noqa: F401


def test_two_set_up_forms_make_one_host():
    link = f"/set-up/{selectors.set_up_token()}/"
    answers = {"name": "Buraco", "language": "en", "signup": "open", "password1": PASSWORD, "password2": PASSWORD}
    responses = at_once(*(partial(Client().post, link, answers | {"username": name}) for name in ("Eva", "Gil")))
    assert sorted(response.status_code for response in responses) == [303, 404]
    assert selectors.hosts().count() == 1


def test_of_two_hosts_who_leave_at_once_one_stays():
    hosts = [Member(name, is_staff=True, is_superuser=True) for name in ("Eva", "Gil")]
    at_once(*(partial(host.client.post, "/settings/delete/", {"password": PASSWORD}) for host in hosts))
    assert selectors.hosts().count() == 1
