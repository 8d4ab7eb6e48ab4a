"""The director's desk: the next step, each remedy, and the log."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Game, Seat
from tests.support.desk import address, entry_of, log_of, player_of, points_of, rival_of, rule, side_of
from tests.support.members import Member
from tests.support.reading import Page
from tests.support.tournaments import (
    finish_round,
    fixture_of,
    let_pass,
    open_fixtures,
    play_to_the_end,
    score,
    standings,
    start,
    tournament_of,
)
from tournaments.models import Fixture, Penalty, Tournament


@pytest.fixture
def dora(time):
    return Member("Dora")


@pytest.fixture
def evening(dora, club):
    tournament = tournament_of(dora, *club)
    start(tournament)
    return tournament


def test_the_desk_leads_from_check_in_to_the_next_round_and_says_who_is_left_out(dora, club):
    tournament = tournament_of(dora, *club)
    desk = address(tournament, "desk")
    assert "Open check-in" in dora.read(desk, "#next-step")
    dora.post(address(tournament, "roster-step", "open-check-in"))
    tournament.players.update(is_checked_in=True)
    tournament.players.filter(user=club[3].user).update(is_checked_in=False)
    step = dora.read(desk, "#next-step")
    assert "3 entries are ready" in step
    assert "Left out if you start now Dino Not checked in Start round 1" in step

    for _press in range(2):
        assert dora.post(address(tournament, "start-round"), round=1) == ""
    assert tournament.rounds.count() == 1
    assert "1 table is playing" in dora.read(desk, "#next-step")
    finish_round(tournament)
    assert "Start round 2" in dora.read(desk, "#next-step")
    play_to_the_end(tournament)
    assert "The tournament is over" in dora.read(desk, "#next-step")


def test_a_director_who_seeks_a_partner_has_the_link_for_everyone_on_the_desk(dora):
    tournament = tournament_of(dora, dora, entry_size=2)
    link = Page(dora.client.get(address(tournament, "desk")).text).soup.select_one("#inviting #link")
    assert link["value"] == f"http://testserver{tournament.get_absolute_url()}"


def test_a_table_in_trouble_comes_first(dora, evening):
    last = open_fixtures(evening)[-1]
    last.game.seats.filter(number=0).update(misses_in_a_row=2)
    first_row = dora.read(address(evening, "desk"), "#desk-tables li:first-child")
    assert f"Deal 1 of 1 {last.first} has missed 2 turns." in first_row
    assert "Give a walkover" in dora.read(address(evening, "desk-table", last))


def test_only_a_director_reaches_the_desk(ana, evening):
    assert ana.client.get(address(evening, "desk")).status_code == 403
    assert ana.client.post(address(evening, "withdraw", entry_of(evening, ana)), {"reason": "x"}).status_code == 403


@pytest.mark.parametrize(("outcome", "expected"), [("0", [(6, -305), (14, 305)]), ("both", [(0, 0), (0, 0)])])
def test_a_walkover_stops_the_game_and_is_logged_with_its_reason(dora, ana, evening, outcome, expected):
    fixture = open_fixtures(evening)[0]
    assert rule(dora, evening, "walkover", fixture, outcome=outcome, reason="<b>Fog</b>") == ""
    assert [points_of(evening, entry.players.get().user) for entry in (fixture.first, fixture.second)] == expected
    assert Game.objects.get(id=fixture.game_id).outcome == Game.Outcome.STOPPED
    log = ana.read(evening.get_absolute_url(), "#log")
    assert "Round 1, table 1. Walkover." in log
    assert "<b>Fog</b>" in log
    assert "already has its result" in rule(dora, evening, "walkover", fixture, outcome="1")


def test_a_remedy_needs_a_reason(dora, ana, evening):
    assert rule(dora, evening, "withdraw", entry_of(evening, ana), reason=" ") == "Give a reason, for the log."


def test_a_double_press_has_one_effect_but_changed_answers_are_a_new_ruling(dora, ana, evening):
    deadline = evening.rounds.get().deadline
    for vp in ("2", "2", "\N{MINUS SIGN}1"):
        assert rule(dora, evening, "penalty", entry_of(evening, ana), key="k", vp=vp, mp="-1.000") == ""
        assert rule(dora, evening, "more-time", key="k", minutes=10) == ""
    assert points_of(evening, ana) == (-3, -2000)
    assert evening.rounds.get().deadline == deadline + timedelta(minutes=10)
    assert log_of(ana, evening).count("More time for round 1: 10 minutes.") == 1


def test_a_penalty_can_be_lifted(dora, ana, evening):
    entry = entry_of(evening, ana)
    assert "some victory points" in rule(dora, evening, "penalty", entry)
    rule(dora, evening, "penalty", entry, mp="100")
    assert "Match points: −100 Lift the penalty" in dora.read(address(evening, "desk-entry", entry))
    rule(dora, evening, "lift-penalty", entry, Penalty.objects.get())
    assert points_of(evening, ana) == (0, 0)
    assert "A penalty for Ana was lifted. Match points: −100." in log_of(ana, evening)


def test_more_time_calls_off_the_last_lap(dora, evening, time):
    let_pass(time, minutes=31)
    assert not Game.objects.filter(last_turn=None).exists()
    rule(dora, evening, "more-time", minutes=5)
    assert not Game.objects.exclude(last_turn=None).exists()
    assert evening.wake_at == timezone.now() + timedelta(minutes=5)


def test_a_correction_changes_the_standings_and_the_places_but_no_pairing(dora, ana, evening):
    fixture = fixture_of(evening, ana)
    play_to_the_end(evening)
    pairings = set(Fixture.objects.values_list("id", "first", "second"))
    for each in Fixture.objects.all():
        rule(dora, evening, "correct", each, outcome="played", score0="0", score1="0")
    totals = {f"score{side_of(fixture, ana)}": "1.540", f"score{1 - side_of(fixture, ana)}": "\N{MINUS SIGN}35"}
    assert rule(dora, evening, "correct", fixture, outcome="played", **totals) == ""
    assert standings(evening)[0] == ("Ana", 40, 1575)
    assert entry_of(evening, ana).place == 1
    assert set(Fixture.objects.values_list("id", "first", "second")) == pairings
    assert "Ana 1,540" in log_of(ana, evening)


@pytest.mark.parametrize(
    ("first", "cause"),
    [("1543", "multiples of 5"), ("", "this side’s total"), ("9995", "more than"), ("100", "already")],
)
def test_a_correction_that_cannot_be_is_refused_with_the_cause(dora, evening, first, cause):
    fixture = open_fixtures(evening)[0]
    score(fixture, 100, 5000)
    assert cause in rule(dora, evening, "correct", fixture, outcome="played", score0=first, score1="5000")


def test_the_correction_form_keeps_a_same_cards_score_secret_until_the_round_is_over(dora, club):
    tournament = tournament_of(dora, *club, has_same_cards=True)
    start(tournament)
    fixture = open_fixtures(tournament)[0]
    score(fixture, 735, 0)
    page = dora.client.get(address(tournament, "correct", fixture), follow=True)
    assert "once the round is over" in page.text
    assert "735" not in Page(page.text).text("main")


def test_a_withdrawn_entry_gives_walkovers_until_it_is_put_back(dora, ana, club, evening):
    entry = entry_of(evening, ana)
    rival = rival_of(fixture_of(evening, ana), ana, club)
    rule(dora, evening, "withdraw", entry)
    assert points_of(evening, rival) == (14, 305)
    finish_round(evening)
    start(evening)
    assert points_of(evening, ana) == (12, -610)
    rule(dora, evening, "put-back", entry)
    finish_round(evening)
    start(evening)
    assert fixture_of(evening, ana).game is not None


def test_ending_early_lets_the_running_round_finish(dora, ana, evening):
    rule(dora, evening, "end-early", 1)
    assert evening.is_running
    finish_round(evening)
    assert evening.is_finished
    assert "Round 1 was made the last." in log_of(ana, evening)


def test_ending_early_between_rounds_ends_it_at_once_unless_the_form_is_stale(dora, ana, evening):
    finish_round(evening)
    start(evening)
    finish_round(evening)
    assert "A new round has just begun" in rule(dora, evening, "end-early", 1)
    rule(dora, evening, "end-early", 2)
    assert evening.is_finished
    assert entry_of(evening, ana).place is not None


def test_a_substitute_plays_at_once_and_in_later_rounds(dora, ana, evening):
    eva = Member("Eva")
    game = fixture_of(evening, ana).game
    place = player_of(evening, ana)
    for _press in range(2):
        assert rule(dora, evening, "substitute", place, key="k", name="eva") == ""
    assert game.seats.filter(user=eva.user).exists()
    finish_round(evening)
    start(evening)
    assert fixture_of(evening, eva).game.seats.filter(user=eva.user).exists()
    assert log_of(ana, evening).count("Eva took the place of Ana.") == 1


def test_a_labelled_computer_plays_until_its_player_is_back(dora, ana, evening):
    player = player_of(evening, ana)
    assert "not both" in rule(dora, evening, "substitute", player, who="computer", name="Dora")
    rule(dora, evening, "substitute", player, who="computer")
    assert Seat.objects.get(user=ana.user).is_computer
    standings = dora.read(evening.get_absolute_url(), "#standings")
    assert "Robot for Ana" in standings
    assert standings.count("Robot for") == 1
    assert "Ask the director to give it back to you." in ana.read(evening.get_absolute_url(), "#next-step")
    finish_round(evening)
    start(evening)
    seats = fixture_of(evening, ana).game.seats
    assert seats.get(user=ana.user).is_computer
    assert "Ana, who is back" in dora.read(address(evening, "substitute", player))
    rule(dora, evening, "substitute", player, who="back")
    assert seats.get(user=ana.user).is_person
    assert "Ana came back in place of the computer." in log_of(ana, evening)


def test_nobody_who_plays_elsewhere_or_has_held_the_cards_is_a_substitute(dora, ana, bruno, club):
    tournament = tournament_of(dora, *club, has_same_cards=True)
    start(tournament)
    elsewhere = next(each for each in club if fixture_of(tournament, each) != fixture_of(tournament, ana))
    their_place = player_of(tournament, elsewhere)
    assert "already plays in this tournament" in rule(dora, tournament, "substitute", their_place, name="Ana")
    assert "No player is called Zed." in rule(dora, tournament, "substitute", their_place, name="Zed")
    rule(dora, tournament, "substitute", player_of(tournament, ana), name="Dora")
    assert "already held these cards" in rule(dora, tournament, "substitute", their_place, name="Ana")


def test_someone_who_was_left_out_is_offered_as_a_substitute(dora, ana, dino, club):
    tournament = tournament_of(dora, *club, stage=Tournament.Stage.CHECK_IN)
    tournament.players.filter(user=dino.user).update(is_checked_in=False)
    start(tournament)
    place = player_of(tournament, ana)
    assert "Dino" in dora.read(address(tournament, "substitute", place), ".options")
    assert rule(dora, tournament, "substitute", place, who=player_of(tournament, dino).id) == ""
    assert player_of(tournament, dino).id == place.id
    assert tournament.entries.count() == 3


def test_in_a_clubhouse_a_substitute_is_a_name(dora):
    tournament = tournament_of(dora, ("Rita", "Leo"), count=4, form="clubhouse")
    start(tournament)
    assert "Nothing entered yet" in dora.read(address(tournament, "desk"))
    leo = tournament.players.get(name="Leo")
    assert "already plays" in rule(dora, tournament, "substitute", leo, name="RITA")
    rule(dora, tournament, "substitute", leo, name=" Tia  Nena ")
    assert "Rita & Tia Nena" in [name for name, _vp, _mp in standings(tournament)]
    assert "Tia Nena took the place of Leo." in log_of(dora, tournament)
