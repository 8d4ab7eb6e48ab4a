"""Starting rounds, and the results that end them."""

from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import User
from common.errors import RefusedError
from games.models import Game
from tests.support.tournaments import (
    enter,
    finish_round,
    let_pass,
    open_fixtures,
    play_to_the_end,
    score,
    standings,
    start,
    tournament_of,
    users,
)
from tournaments.models import Tournament
from tournaments.services import rounds


def test_a_round_seats_each_pair_on_its_side_and_scores_the_rest(ana):
    tournament = tournament_of(ana, count=5, entry_size=2, deals=3, rules_name="Ours")
    played = start(tournament)
    *tables, rest = played.fixtures.all()
    assert sorted(tournament.entries.values_list("number", flat=True)) == [0, 1, 2, 3, 4]
    assert (rest.is_rest, rest.is_over, rest.game) == (True, True, None)
    assert standings(tournament)[0] == (rest.first.name, 14, 355)
    assert len(tables) == 2
    for fixture in tables:
        game = fixture.game
        names = [seat.user.username for seat in game.seats.all()]
        assert (" & ".join(names[::2]), " & ".join(names[1::2])) == (fixture.first.name, fixture.second.name)
        assert (game.kind, game.bet, game.is_public, game.length, game.rules_name) == ("organised", 0, False, 3, "Ours")
    assert tournament.wake_at == played.deadline == timezone.now() + timedelta(minutes=30)


def test_asking_again_changes_nothing_and_a_round_must_wait_its_turn(ana):
    tournament = tournament_of(ana, count=4)
    with pytest.raises(RefusedError, match="next round is round 1"):
        rounds.start_round(tournament.id, 2, ana.user, timezone.now())
    played = start(tournament)
    assert rounds.start_round(tournament.id, 1, ana.user, timezone.now()) == played
    with pytest.raises(RefusedError, match="Round 1 is still being played"):
        start(tournament)
    assert Game.objects.count() == 2
    play_to_the_end(tournament)
    assert sorted(tournament.entries.values_list("place", flat=True)) == [1, 2, 3, 4]
    assert tournament.wake_at is None
    with pytest.raises(RefusedError, match="tournament is over"):
        start(tournament)


def test_the_lot_leaves_out_whoever_is_not_ready(ana):
    tournament = tournament_of(ana, count=3, entry_size=2, stage="check-in")
    alone, asked, *late = users(4, "Other")
    enter(tournament, alone).players.create(tournament=tournament, user=asked, has_accepted=False)
    enter(tournament, *late).players.filter(user=late[0]).update(is_checked_in=False)
    start(tournament)
    assert [entry.number is None for entry in tournament.entries.all()] == [False] * 3 + [True] * 2
    assert not tournament.players.filter(user=asked).exists()


def test_too_few_entries_are_refused_and_nothing_is_lost(ana, bruno):
    tournament = tournament_of(ana, count=2)
    tournament.entries.first().players.create(tournament=tournament, user=bruno.user, has_accepted=False)
    with pytest.raises(RefusedError, match=r"at least 3 entries .* Ready now: 2"):
        start(tournament)
    assert tournament.players.count() == 3


@pytest.mark.parametrize(
    ("systems", "count", "fitted"),
    [
        (["mitchell"] * 3 + ["danish"], 5, ["mitchell"] * 3 + ["danish"]),
        (["mitchell"] * 3 + ["danish"], 4, ["mitchell"] * 2 + ["danish"] * 2),
        (["round-robin"], 5, ["round-robin"] * 5),
        (["round-robin"] * 9, 4, ["round-robin"] * 3),
    ],
)
def test_the_rounds_are_fitted_to_the_entries(ana, systems, count, fitted):
    tournament = play_to_the_end(tournament_of(ana, count=count, form="clubhouse", systems=systems))
    assert (tournament.systems, tournament.rounds.count()) == (fitted, len(fitted))


def test_those_who_cannot_play_hold_nobody_up(ana):
    tournament = tournament_of(ana, count=6, entry_size=2)
    start(tournament)
    finish_round(tournament)
    withdrawn, suspended, half, *_others = tournament.entries.order_by("number")
    tournament.entries.filter(id=withdrawn.id).update(withdrawn_at=timezone.now())
    User.objects.filter(tournament_players__entry=suspended).update(suspended_until=timezone.now() + timedelta(days=1))
    User.objects.filter(id=half.players.first().user_id).update(is_active=False)
    first, second, third = start(tournament).fixtures.all()
    assert [(each.absent, each.game) for each in (first, second)] == [([0], None)] * 2
    assert [seat.level for seat in third.game.seats.all()] == ["medium", "", "", ""]


def test_a_round_with_nothing_to_play_ends_at_once(ana):
    tournament = tournament_of(ana, count=3, systems=["danish"] * 2)
    start(tournament)
    finish_round(tournament)
    tournament.entries.update(withdrawn_at=timezone.now())
    assert start(tournament).is_over
    assert tournament.is_finished


@pytest.mark.parametrize("goes_on_by_itself", [True, False])
def test_the_next_round_starts_after_the_break_or_waits(ana, time, goes_on_by_itself):
    tournament = tournament_of(ana, count=4, goes_on_by_itself=goes_on_by_itself)
    start(tournament)
    finish_round(tournament)
    let_pass(time, seconds=119)
    assert tournament.rounds.count() == 1
    let_pass(time, seconds=1)
    assert tournament.rounds.count() == (2 if goes_on_by_itself else 1)


def test_a_correction_does_not_end_its_round_again(ana, time):
    tournament = tournament_of(ana, count=4, form="clubhouse", goes_on_by_itself=True)
    played = start(tournament)
    finish_round(tournament)
    deadline = start(tournament).deadline
    let_pass(time, minutes=1)
    fixture = played.fixtures.first()
    score(fixture, 0, 2000)
    assert standings(tournament)[0] == (fixture.second.name, 20, 2000)
    assert Tournament.objects.get().wake_at == deadline
    assert len(open_fixtures(tournament)) == 2
