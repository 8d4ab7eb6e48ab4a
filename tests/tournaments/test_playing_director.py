"""What a director who also plays may not decide alone."""

import pytest
from django.utils import timezone

from common.errors import RefusedError
from tests.support.desk import address, entry_of, log_of, player_of, points_of, rival_of, rule, side_of
from tests.support.members import Member
from tests.support.tournaments import fixture_of, let_pass, score, start, tournament_of
from tournaments.models import Correction, Director, Penalty
from tournaments.services import corrections


@pytest.fixture
def evening(ana, club):
    tournament = tournament_of(ana, *club)
    start(tournament)
    return tournament


@pytest.fixture
def table(ana, evening):
    return fixture_of(evening, ana)


@pytest.fixture
def rival(ana, club, table):
    return rival_of(table, ana, club)


def ask_for_a_win(director, tournament, fixture, side):
    totals = {f"score{side}": "2000", f"score{1 - side}": "0"}
    assert rule(director, tournament, "correct", fixture, outcome="played", **totals) == ""
    return Correction.objects.get()


def test_their_own_result_changes_only_when_the_other_side_agrees(ana, club, evening, table, rival):
    score(table, 0, 0)
    answer = address(evening, "answer", ask_for_a_win(ana, evening, table, side_of(table, ana)))
    bystander = next(each for each in club if each not in (ana, rival))
    for member in (ana, bystander):
        assert member.read(evening.get_absolute_url(), ".consent") == ""
        assert "Only the other side or another director" in member.post(answer, agree="")
    assert points_of(evening, ana) == (10, 0)

    assert "Ana 2,000" in rival.read(evening.get_absolute_url(), ".consent")
    assert rival.post(answer, agree="") == "The result has been changed."
    assert points_of(evening, ana) == (20, 2000)
    log = log_of(rival, evening)
    assert f"with the consent of {rival.user}" in log
    assert "Ana, who also plays" in log


def test_another_director_can_agree_or_refuse(ana, evening, table):
    dora = Member("Dora")
    Director.objects.create(user=dora.user)
    score(table, 0, 0)
    side = side_of(table, ana)
    dora.post(address(evening, "answer", ask_for_a_win(ana, evening, table, side)), refuse="")
    assert points_of(evening, ana) == (10, 0)
    assert "The change was refused by Dora." in log_of(ana, evening)
    dora.post(address(evening, "answer", ask_for_a_win(ana, evening, table, side)), agree="")
    assert points_of(evening, ana) == (20, 2000)


def test_consent_counts_only_for_the_figures_that_were_shown(ana, evening, table, rival):
    score(table, 0, 0)
    side = side_of(table, ana)
    shown = ask_for_a_win(ana, evening, table, 1 - side)
    ask_for_a_win(ana, evening, table, side)
    assert "answered or replaced" in rival.post(address(evening, "answer", shown), agree="")
    assert points_of(evening, ana) == (10, 0)


def test_handing_their_seat_to_a_substitute_does_not_make_the_match_someone_elses(ana, evening, table):
    eva = Member("Eva")
    side = side_of(table, ana)
    score(table, 0, 0)
    rule(ana, evening, "substitute", player_of(evening, ana), name="Eva")
    ask_for_a_win(ana, evening, table, side)
    assert points_of(evening, eva) == (10, 0)


def test_a_substitute_whom_they_seated_cannot_consent_for_the_other_side(ana, evening, table, rival):
    eva = Member("Eva")
    score(table, 0, 0)
    rule(ana, evening, "substitute", player_of(evening, rival), name="Eva")
    answer = address(evening, "answer", ask_for_a_win(ana, evening, table, side_of(table, ana)))
    assert "Only the other side" in eva.post(answer, agree="")
    assert rival.post(answer, agree="") == "The result has been changed."


def test_a_walkover_at_their_own_table_needs_consent_unless_the_opponents_never_came(ana, evening, table, rival, time):
    theirs = side_of(table, rival)
    for absent in (theirs, 1 - theirs):
        rule(ana, evening, "walkover", table, outcome=absent)
        assert not fixture_of(evening, ana).is_over
    let_pass(time, minutes=10)
    table.game.seats.filter(user=rival.user).update(misses_in_a_row=1)
    rule(ana, evening, "walkover", table, outcome=theirs)
    assert points_of(evening, ana) == (14, 305)
    assert not Correction.objects.exists()


def test_they_cannot_remove_an_opponent_who_is_playing(ana, evening, rival):
    assert "your own opponents" in rule(ana, evening, "withdraw", entry_of(evening, rival))
    assert "your own opponent" in rule(ana, evening, "substitute", player_of(evening, rival), who="computer")
    assert not entry_of(evening, rival).is_withdrawn
    assert [line.kind for line in evening.log.all()] == ["round"]


def test_they_cannot_lift_their_own_penalty_or_undo_their_own_withdrawal(ana, evening):
    entry = entry_of(evening, ana)
    rule(ana, evening, "penalty", entry, vp=2)
    rule(ana, evening, "withdraw", entry)
    assert "your own entry" in rule(ana, evening, "lift-penalty", entry, Penalty.objects.get())
    assert "your own entry" in rule(ana, evening, "put-back", entry)


def test_in_a_clubhouse_the_other_side_answers_with_no_account(ana):
    tournament = tournament_of(ana, ana, count=4, form="clubhouse")
    start(tournament)
    table = fixture_of(tournament, ana)
    score(table, 0, 0)
    asked = ask_for_a_win(ana, tournament, table, side_of(table, ana))
    with pytest.raises(RefusedError, match="Only the other side"):
        corrections.answer_for_side(tournament.id, asked.id, ana.user, agrees=True, now=timezone.now())
    corrections.answer_for_side(tournament.id, asked.id, None, agrees=True, now=timezone.now())
    assert points_of(tournament, ana) == (20, 2000)


def test_the_director_who_opens_check_in_is_checked_in(ana, club):
    tournament = tournament_of(ana, *club)
    tournament.players.update(is_checked_in=False)
    ana.post(address(tournament, "roster-step", "open-check-in"))
    assert [player.user for player in tournament.players.filter(is_checked_in=True)] == [ana.user]
