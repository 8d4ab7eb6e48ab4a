"""A site never loses its last host."""

import pytest
from django.utils import timezone

from buraco_site import personal_data
from common.errors import RefusedError
from moderation import selectors
from moderation.services import site
from moderation.services.log import Decision
from tests.support.members import PASSWORD, Moderator, start_game


@pytest.fixture
def host(time):
    return Moderator("Host", is_superuser=True)


def test_the_last_host_cannot_delete_their_account_and_loses_no_game_by_trying(host, ana):
    game = start_game(host, ana)
    assert "only host" in host.read("/settings/delete/")
    assert "only host" in host.client.post("/settings/delete/", {"password": PASSWORD}).text
    with pytest.raises(RefusedError):
        personal_data.delete_account(host.user, timezone.now())
    game.refresh_from_db()
    assert (game.is_over, selectors.hosts().get()) == (False, host.user)


@pytest.mark.parametrize("measure", ["demote", "dismiss", "appoint", "suspend"])
def test_a_host_cannot_demote_themselves(host, measure):
    assert host.take(measure, host, days=1) == "You cannot act on yourself."
    assert selectors.hosts().get() == host.user


def test_a_host_can_leave_once_there_is_another(host, mira, ana):
    assert "Only the host" in mira.take("promote", mira)
    assert host.take("promote", ana) == "Make them a moderator first."
    assert host.take("promote", mira) == ""
    host.client.post("/settings/delete/", {"password": PASSWORD})
    assert selectors.hosts().get() == mira.user


def test_of_two_hosts_who_remove_each_other_one_stays(host):
    other = Moderator("Other", is_superuser=True)
    assert host.take("demote", other) == ""
    with pytest.raises(RefusedError):  # Their request was already on its way, with a user who is still a host.
        site.set_role(Decision(other.user, "", timezone.now()), host.user, is_moderator=False)
    assert selectors.hosts().get() == host.user
