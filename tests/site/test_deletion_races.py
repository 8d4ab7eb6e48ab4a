"""An account is deleted in the middle of its owner's other request, at each point where it could be."""

from contextlib import contextmanager
from itertools import count

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.utils import timezone

from accounts.models import User
from accounts.wallet.models import Entry
from buraco_site.personal_data import delete_account
from games.kinds import PRACTICE_KINDS
from games.lobby.models import Table
from tests.support.matches import new_match
from tests.support.members import PASSWORD, Member
from tests.support.tournaments import tournament_of
from tests.support.world import undone_afterwards

pytestmark = pytest.mark.django_db


@contextmanager
def interrupted(point, action):
    """Call `action` before the query or transaction with this number. Inside a transaction, locks would keep it out."""
    depth, points, calls = len(connection.atomic_blocks), count(), []

    def wrapper(execute, sql, *arguments):
        is_between = len(connection.atomic_blocks) == depth and not sql.startswith(("RELEASE", "ROLLBACK"))
        if is_between and not calls and next(points) == point:
            calls.append(action)
            action()
        return execute(sql, *arguments)

    with connection.execute_wrapper(wrapper):
        yield calls


def at_every_point(member, request, action):
    """Yields each answer, before it is undone."""
    for point in count():
        with undone_afterwards(member.client):
            with interrupted(point, action) as calls:
                response = request()
            if not calls:
                assert point > 2
                return
            yield response


def check_nothing_is_left(member):
    user = User.objects.get(id=member.user.id)
    assert (user.username, user.is_active, member.coins) == (f"Former player {user.id}", False, (0, 0))
    assert not user.seats.in_play().exists()
    assert not user.seats.filter(game__kind__in=PRACTICE_KINDS).exists()
    assert not user.places.filter(table__status=Table.Status.OPEN).exists()
    assert not user.entrants.running().joined().exists()
    assert Entry.objects.filter(reason=Entry.Reason.CLOSED, amount__lt=0).count() == 1


PRACTICE = {"mode": "open", "players": 2, "length": 1, "level": "easy"}
REQUESTS = {
    "open a practice table": lambda ana, _bruno: ("get", ana.url, {}),
    "start a practice game": lambda *_players: ("post", "/play/", PRACTICE),
    "resign": lambda ana, _bruno: ("post", f"{ana.url}resign/", {}),
    "play the daily deal": lambda *_players: ("post", "/daily/", {}),
    "open a table": lambda *_players: ("post", "/lobby/new/", {"mode": "open"}),
    "join a table": lambda _ana, bruno: ("post", f"{bruno.open_table(players=4).get_absolute_url()}join/", {}),
    "join a match": lambda _ana, bruno: ("post", f"{new_match(bruno, size=3).get_absolute_url()}join/", {}),
    "enter a tournament": lambda _ana, bruno: ("post", f"{tournament_of(bruno).get_absolute_url()}enter/", {}),
}


@pytest.mark.parametrize("name", REQUESTS)
def test_a_request_during_a_deletion_is_answered_and_leaves_nothing(name):
    ana = Member("Ana")
    ana.start()
    method, path, form = REQUESTS[name](ana, Member("Bruno"))

    def delete():
        delete_account(User.objects.get(id=ana.user.id), timezone.now())
        Session.objects.all().delete()  # As the other tab signs out.

    for response in at_every_point(ana, lambda: getattr(ana.client, method)(path, form), delete):
        assert response.status_code in (200, 303, 404, 422)
        check_nothing_is_left(ana)


def test_two_taps_make_one_deletion_and_the_later_answer_says_so():
    ana = Member("Ana")
    ana.start()
    cookie = ana.client.cookies["sessionid"].value

    def tap():
        ana.client.cookies["sessionid"] = cookie
        return ana.client.post("/settings/delete/", {"password": PASSWORD})

    def delete():
        delete_account(User.objects.get(id=ana.user.id), timezone.now())

    for response in at_every_point(ana, tap, delete):
        assert response.status_code == 303
        check_nothing_is_left(ana)
    assert [tap()["location"], tap()["location"]] == ["/", "/"]
    assert "Your account has been deleted." in ana.client.get("/").text
