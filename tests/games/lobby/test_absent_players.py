"""A live table matches only people who are here."""

from uuid import uuid4

import pytest
from django.utils import timezone

from accounts.friends.services import presence
from games.lobby.services.tables import expire_stale
from tests.games.lobby.test_lobby import listed, play_now


def test_a_host_who_has_closed_the_page_gets_nobody(ana, bruno, carla, time):
    deserted = play_now(ana, clock="live")
    time.run_for(seconds=31)
    assert (listed(bruno.client), listed(ana.client)) == ([], [deserted])
    assert play_now(bruno, clock="live") == play_now(carla, clock="live") != deserted


@pytest.mark.parametrize("how", ["reloads the waiting room", "has another page open", "appears offline"])
def test_a_host_who_is_still_here_is_matched(ana, bruno, time, how):
    waiting = play_now(ana, clock="live")
    time.run_for(minutes=10)
    if how == "reloads the waiting room":
        ana.client.get(waiting)
    else:
        presence.set_hidden(ana.user, is_hidden=how == "appears offline")
        presence.report(uuid4(), {ana.user.id}, timezone.now())
    assert listed(bruno.client) == [waiting]
    assert play_now(bruno, clock="live") == waiting


def test_a_table_over_days_needs_nobody_here(ana, bruno, time):
    waiting = play_now(ana)
    time.run_for(days=2)
    assert listed(bruno.client) == [waiting]
    assert play_now(bruno).startswith("/games/")


@pytest.mark.parametrize(("is_host_here", "status"), [(True, "open"), (False, "expired")])
def test_visitors_renew_a_live_table_only_while_its_host_is_here(ana, bruno, time, is_host_here, status):
    table = ana.open_table(clock="live")
    time.run_for(minutes=50)
    if is_host_here:
        ana.client.get(table.get_absolute_url())
    bruno.at(table, "join")
    bruno.at(table, "leave")
    time.run_for(minutes=11)
    expire_stale(timezone.now())
    table.refresh_from_db()
    assert table.status == status
