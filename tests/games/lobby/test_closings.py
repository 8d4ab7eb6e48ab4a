"""Home says what became of a table, and a result offers only a rematch that can be had."""

from datetime import timedelta

import pytest
from django.utils import timezone

from buraco_site import personal_data
from games.lobby.services.tables import expire_stale
from tests.support.members import start_game, win


def test_home_says_that_a_challenge_was_declined_until_it_is_looked_at(ana, bruno):
    table = ana.challenge(bruno)
    bruno.at(table, "turn-down")
    assert ana.read("/", ".closings") == "Bruno declined the challenge Open Buraco · Your stake is back with you."
    assert bruno.read("/", ".closings") == ""
    ana.client.get(table.get_absolute_url())
    assert ana.read("/", ".closings") == ""


def test_home_says_for_a_week_that_a_table_has_expired(ana, time):
    ana.open_table()
    time.run_for(days=8)
    expire_stale(timezone.now())
    time.run_for(days=6)
    assert ana.read("/", ".closings b") == "Your table has closed"
    time.run_for(days=1)
    assert ana.read("/", ".closings") == ""


def test_only_the_other_player_is_told_of_a_withdrawal(ana, bruno):
    table = ana.challenge(bruno, clock="live")
    bruno.at(table, "join")
    ana.at(table, "leave")
    assert [member.read("/", ".closings b") for member in (ana, bruno)] == ["", "A challenge was withdrawn"]


@pytest.mark.parametrize("obstacle", ["deleted", "suspended", "blocked", "blocking"])
def test_no_rematch_is_offered_that_would_be_refused(ana, bruno, obstacle):
    win(start_game(ana, bruno), ana)
    assert ana.read(ana.url, ".rematch") == "Rematch"
    match obstacle:
        case "deleted":
            personal_data.delete_account(bruno.user, timezone.now())
        case "suspended":
            bruno.user.suspended_until = timezone.now() + timedelta(days=1)
            bruno.user.save()
        case "blocked":
            ana.to(bruno, "block")
        case "blocking":
            bruno.to(ana, "block")
    assert ana.read(ana.url, ".rematch") == ""
