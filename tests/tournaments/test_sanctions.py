"""An annulment, a suspension and a deleted account, as the standings and the log show them."""

import pytest
from django.utils import timezone

from moderation.services.players import remove_suspended_from_play
from tests.support.desk import entry_of, log_of, player_of, points_of, rival_of, rule
from tests.support.members import PASSWORD, Member
from tests.support.tournaments import finish_round, fixture_of, let_pass, start, tournament_of


@pytest.fixture
def dora(time):
    return Member("Dora")


@pytest.fixture
def evening(dora, club):
    tournament = tournament_of(dora, *club, systems=["mitchell", "mitchell"])
    start(tournament)
    return tournament


def finish(tournament):
    finish_round(tournament)
    start(tournament)
    finish_round(tournament)


def test_annulling_a_running_game_scores_neither_side_and_lets_the_round_end(mira, ana, evening):
    assert mira.take("annul", fixture_of(evening, ana).game) == ""
    finish_round(evening)
    assert points_of(evening, ana) == (0, 0)
    assert evening.rounds.get().is_over
    assert "A moderator annulled the game" in log_of(ana, evening)


def test_an_annulment_after_the_end_moves_the_places(mira, dora, ana, evening):
    first = fixture_of(evening, ana)
    finish(evening)
    for played in evening.rounds.all():
        for fixture in played.fixtures.all():
            rule(dora, evening, "correct", fixture, outcome="played", score0="0", score1="0")
    mira.take("annul", first.game)
    assert points_of(evening, ana) == (10, 0)
    assert entry_of(evening, ana).place > 2


def test_a_suspension_withdraws_the_entry_once(mira, dora, ana, club, evening):
    rival = rival_of(fixture_of(evening, ana), ana, club)
    mira.take("suspend", ana, days=3)
    remove_suspended_from_play(timezone.now())
    assert points_of(evening, rival) == (14, 305)
    assert log_of(dora, evening).count("A moderator suspended Ana. Earlier results stand. Withdrawn: Ana.") == 1

    entry = entry_of(evening, ana)
    assert "Seat a substitute first" in rule(dora, evening, "put-back", entry)
    rule(dora, evening, "substitute", player_of(evening, ana), name="Dora")
    assert entry_of(evening, dora) == entry
    assert "Withdrawn: Ana." in log_of(dora, evening)


def test_a_finished_tournament_tells_of_a_suspension_only_while_it_lasts(mira, dora, ana, evening, time):
    finish(evening)
    before = points_of(evening, ana)
    mira.take("suspend", ana, days=3)
    assert points_of(evening, ana) == before
    assert "suspended Ana" in log_of(dora, evening)
    let_pass(time, days=3)
    assert "suspended" not in log_of(dora, evening)


@pytest.mark.parametrize("is_finished", [False, True])
def test_a_deleted_players_name_is_gone_from_the_entries_and_the_log(dora, ana, evening, is_finished):
    rule(dora, evening, "penalty", entry_of(evening, ana), vp=1, reason="ANA ate a banana")
    rule(dora, evening, "substitute", player_of(evening, ana), who="computer")
    if is_finished:
        finish(evening)
    ana.client.post("/settings/delete/", {"password": PASSWORD})
    page = dora.read(evening.get_absolute_url())
    assert "Ana" not in page
    assert "… ate a banana" in page
    assert f"Former player {ana.user.id} deleted their account." in page
    assert entry_of(evening, ana).is_withdrawn != is_finished


def test_before_the_start_a_partner_stays_entered(mira, dora, ana, bruno):
    tournament = tournament_of(dora, (ana, bruno))
    mira.take("suspend", ana, days=3)
    assert tournament.entries.get().name == "Bruno"
