"""Daily deals and matches that are under way when an upgrade changes the computer."""

import pytest
from django.db import transaction
from django.utils import timezone

from buraco.bots import levels
from games.computer.services import searches, turns
from games.matches.models import Match
from games.play.services.moves import apply_moves
from games.store import StoredGame
from tests.support import matches
from tests.support.arranging import arrange
from tests.support.desk import log_of, points_of, rival_of
from tests.support.members import Member, win
from tests.support.tournaments import fixture_of, open_fixtures, start, tournament_of
from tests.tournaments.test_league import LEAGUE, match_of

UPDATED = "The computer was updated"


@pytest.fixture
def upgrade(monkeypatch):
    return lambda: monkeypatch.setattr(levels, "EDITION", levels.EDITION + 1)


@pytest.fixture(autouse=True)
def _think_cheaply(monkeypatch):
    """What the search would choose does not matter here, so `medium` answers in its place."""
    monkeypatch.setattr(turns, "FIXED_COMPUTER", levels.LEVELS["medium"])
    monkeypatch.setattr(searches, "search", lambda call: call())


@transaction.atomic
def let_the_computer_play(game):
    stored = StoredGame.lock(game.id)
    while not stored.mover.is_computer:
        apply_moves(stored, stored.mover, turns.think(stored, stored.mover, "easy"), timezone.now())
    if game.traits.has_fixed_computer:
        turns.search_turn(game.id, stored.game.version, timezone.now)
    else:
        turns.play_turn(stored, stored.mover, timezone.now())


def begin_daily(member):
    member.url = member.client.post("/daily/")["location"]
    let_the_computer_play(member.game)


def sheet_of(fixture):
    return f"{fixture.round.tournament.get_absolute_url()}sheets/{fixture.id}/"


def finish(member, tens):
    arrange(member.game.id, **matches.about_to_close(tens))
    member.press("discard", "Kd")


def test_a_day_with_an_upgrade_ranks_like_with_like(ana, bruno, carla, dino, upgrade, time):
    for member in (ana, bruno, carla):
        begin_daily(member)
    finish(ana, 1)
    finish(bruno, 5)
    assert UPDATED not in ana.read("/daily/")
    upgrade()
    assert UPDATED in dino.read("/daily/")
    assert "the same computer. One attempt" not in dino.read("/daily/")
    let_the_computer_play(carla.game)
    begin_daily(dino)
    finish(carla, 6)
    finish(dino, 2)

    for path in ("/daily/", f"/daily/{ana.game.day}/"):
        assert matches.texts(ana, path, ".board-caption, .ranking .medal, .ranking bdi") == [
            *("Against the updated computer", "1", "Dino"),
            *("Against the earlier computer", "1", "Bruno", "2", "Ana"),
            *("Met both computers, so not ranked", "Carla"),
        ]
        assert "number 2 of 2" in ana.read(path)
        assert "number 1 of 1" in dino.read(path)
        assert "in the middle of your deal" in carla.read(path)
        time.be_down_for(days=1)
    assert UPDATED not in ana.read("/daily/")


def test_a_game_in_which_the_old_computer_never_moved_has_met_only_the_new(ana, upgrade):
    ana.url = ana.client.post("/daily/")["location"]
    upgrade()
    let_the_computer_play(ana.game)
    assert ana.game.edition == levels.EDITION


@pytest.mark.parametrize("has_begun", [False, True])
def test_a_match_across_an_upgrade_has_no_winner_and_returns_its_stakes(ana, bruno, upgrade, has_begun):
    coins = ana.coins
    match = matches.match_of(ana, bruno)
    page = match.get_absolute_url()
    matches.play(ana, match, 1)
    if has_begun:
        let_the_computer_play(matches.begin(bruno, match))
    assert UPDATED not in bruno.read(page)
    upgrade()
    assert "nobody wins. The stakes then go back." in bruno.read(page)
    assert "against the same computer" not in bruno.read(page)
    let_the_computer_play(matches.begin(bruno, match))
    matches.play(bruno, match, 6)

    assert (Match.objects.get().outcome, ana.coins, bruno.coins) == ("uneven", coins, coins)
    assert "did not all meet the same one" in ana.read(page)
    assert "Your stake is back" in ana.read(page)
    assert matches.texts(ana, page, ".medal") == []


@pytest.mark.parametrize("played_before", [0, 2])
def test_a_match_played_wholly_on_one_side_of_an_upgrade_stands(ana, bruno, upgrade, played_before):
    match = matches.match_of(ana, bruno, size=3)
    plays = [(ana, 6), (bruno, 1)]
    for member, tens in plays[:played_before]:
        matches.play(member, match, tens)
    upgrade()
    for member, tens in plays[played_before:]:
        matches.play(member, match, tens)
    matches.step(ana, match, "stop-waiting")
    assert "You won" in ana.read(match.get_absolute_url())
    assert UPDATED not in ana.read(match.get_absolute_url())


def test_a_league_counts_a_match_across_an_upgrade_as_level(ana, club, upgrade):
    league = tournament_of(Member("Dora"), *club, **LEAGUE, has_same_cards=True, clock="")
    start(league)
    rival = rival_of(fixture_of(league, ana), ana, club)
    matches.play(ana, match_of(ana), 6)
    upgrade()
    matches.play(rival, match_of(ana), 1)
    assert points_of(league, ana) == points_of(league, rival) == (10, 0)
    assert "counts as level" in log_of(ana, league)
    assert "counts as level" in ana.read(sheet_of(fixture_of(league, ana)))


@pytest.mark.parametrize("is_upgraded", [False, True])
def test_a_same_cards_round_says_if_its_stand_in_changed(ana, club, upgrade, is_upgraded):
    tournament = tournament_of(Member("Dora"), *club, has_same_cards=True, deals=1)
    start(tournament)
    fixtures = list(open_fixtures(tournament))
    for fixture in fixtures:
        fixture.game.seats.filter(number=1).update(level="medium", left_at=timezone.now())
        let_the_computer_play(fixture.game)
        if is_upgraded:
            upgrade()
    for fixture in fixtures:
        winner = next(each for each in club if each.user == fixture.game.seats.get(number=0).user)
        winner.url = fixture.game.get_absolute_url()
        win(fixture.game, winner)
    sheet = ana.read(sheet_of(fixtures[0]))
    assert ("Match points" in sheet, "stands in for absent players was updated" in sheet) == (True, is_upgraded)
