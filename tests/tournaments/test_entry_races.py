"""Two people who want the same place, partner or button at the same moment."""

from functools import partial

import pytest
from django.utils import timezone

from common.errors import RefusedError
from tests.support.racing import at_once, real_transactions  # noqa: F401
from tests.support.tournaments import tournament_of, users
from tournaments import partner_links, selectors
from tournaments.forms.settings import EveningForm
from tournaments.models import Tournament
from tournaments.services import creating, entering

pytestmark = pytest.mark.usefixtures("real_transactions")


def succeeds(service, tournament, user, *arguments):
    try:
        service(tournament.id, user, timezone.now(), *arguments)
    except RefusedError:
        return False
    return True


def test_one_of_two_gets_the_last_place():
    director, *rivals = users(3, "Member")
    tournament = tournament_of(director, count=127, form="clubhouse")
    assert sorted(at_once(*(partial(succeeds, entering.enter, tournament, user) for user in rivals))) == [False, True]
    assert tournament.entries.count() == 128


def test_one_of_two_gets_the_partner():
    wanted, *rivals = users(3)
    tournament = tournament_of(wanted, (wanted,), entry_size=2)
    key = partner_links.path_of(tournament.players.get()).split("/")[-2]
    joined = at_once(*(partial(succeeds, entering.join, tournament, user, key) for user in rivals))
    assert sorted(joined) == [False, True]
    assert [len(selectors.members_of(entry)) for entry in tournament.entries.all()] == [2]


def test_two_who_ask_each_other_are_one_pair():
    ana, bia = users(2)
    tournament = tournament_of(ana, entry_size=2)
    asks = (partial(succeeds, entering.enter, tournament, *pair) for pair in ((ana, bia), (bia, ana)))
    assert at_once(*asks) == [True, True]
    assert [len(selectors.members_of(entry)) for entry in tournament.entries.all()] == [2]


def test_a_double_click_creates_one():
    [host] = users(1)
    host.is_superuser = True
    host.save()
    form = EveningForm({})
    assert form.is_valid()
    click = partial(creating.create, host, form.columns(), timezone.now(), "key")
    assert at_once(click, click) == [Tournament.objects.get()] * 2
