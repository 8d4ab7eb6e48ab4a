"""Who takes the stakes. The `club` fixture audits the ledger, the escrows and the points after each test."""

import pytest
from django.utils import timezone

from buraco.rules import MODES
from games.computer.services.turns import match_of as known_to_the_computer
from games.matches import audit
from games.matches.models import Entrant, Match
from games.matches.services import deadlines
from games.models import Game, Rating
from games.play.services import rulings
from games.settlement.services.points import total_of
from games.store import StoredGame, start_of
from tests.support.matches import begin, let_pass, match_of, new_match, play, step, texts
from tests.support.members import Member

BET = 6000


@pytest.fixture
def gains(club):
    """What each has won or lost since the test began. No coin may still be staked."""
    start = sum(club[0].coins)

    def of(*members):
        assert [member.coins[1] for member in members] == [0] * len(members)
        return [member.coins[0] - start for member in members]

    return of


def outcome(match):
    return Match.objects.get(id=match.id).outcome


@pytest.mark.parametrize("mode", MODES)
def test_everyone_has_the_same_cards_seat_and_computer_in_any_mode(ana, bruno, mode):
    match = match_of(ana, bruno, mode=mode)
    one, other = begin(ana, match), begin(bruno, match)
    assert start_of(one.deals.get()) == start_of(other.deals.get())
    assert (one.mode, one.seats.get(number=0).user, other.seats.get(number=0).user) == (mode, ana.user, bruno.user)
    assert one.traits.has_fixed_computer


def test_later_deals_are_the_same_whatever_came_before(ana, bruno):
    match = match_of(ana, bruno, length=2)
    one, other = (StoredGame.read(game.id) for game in (play(ana, match, 1), play(bruno, match, 5)))
    assert one.game.scores != other.game.scores
    assert (one.deal.row.number, one.deal.state) == (2, other.deal.state)
    assert known_to_the_computer(one) == known_to_the_computer(other)


def test_there_is_one_attempt(ana, bruno):
    match = match_of(ana, bruno)
    first = begin(ana, match)
    ana.resign()
    assert (begin(ana, match), Game.objects.count()) == (first, 1)


def test_the_best_total_takes_the_stakes_and_earns_points_but_no_rating(ana, bruno, carla, gains):
    match = match_of(ana, bruno, carla, length=2)
    play(ana, match, 6, 1)
    assert ana.table().text(".podium h1") == "You have finished"
    play(bruno, match, 4, 4)
    assert [member.coins[1] for member in (ana, bruno, carla)] == [BET] * 3
    play(carla, match, 1, 5)
    assert gains(ana, bruno, carla) == [-BET, 2 * BET, -BET]
    assert [total_of(member.user) for member in (ana, bruno, carla)] == [0, 120, 0]
    assert not Rating.objects.exists()
    assert "You won" in (page := bruno.read(match.get_absolute_url()))
    assert "You are up 12,000 coins, and earned 120 points." in page
    assert ana.read(match.get_absolute_url(), "h1") == "Bruno won"
    assert "Same-cards match" in bruno.read("/coins/")


def test_a_tie_shares_the_stakes_to_the_last_coin(ana, bruno, carla, gains):
    match = match_of(ana, bruno, carla, bet=6001)
    for member, tens in ((ana, 3), (bruno, 3), (carla, 2)):
        play(member, match, tens)
    assert gains(ana, bruno, carla) == [3001, 3000, -6001]
    assert texts(ana, match.get_absolute_url(), ".medal") == ["1", "1", "3"]
    assert carla.read(match.get_absolute_url(), "h1") == "Ana, Bruno share first place"


def test_if_all_tie_the_stakes_go_back(ana, bruno, gains):
    match = match_of(ana, bruno)
    play(ana, match, 2)
    play(bruno, match, 2)
    assert (gains(ana, bruno), total_of(ana.user)) == ([0, 0], 0)


def test_eight_can_play_and_the_cap_on_points_holds(club):
    players = [*club, *map(Member, ("Elsa", "Fabio", "Gina", "Hugo"))]
    match = match_of(*players, bet=10_000)
    assert step(Member("Ivo"), match, "join") == "This match has no free place."
    for member in players:
        play(member, match, 2 if member is players[-1] else 1)
    assert list(match.entrants.filter(has_won=True).values_list("coins", "points")) == [(70_000, 500)]


def test_whoever_leaves_a_deal_unfinished_comes_last(ana, bruno, carla, dino, time, gains):
    match = match_of(ana, bruno, carla, dino, length=2)
    play(ana, match, 1, 1)
    play(bruno, match, 6)
    play(carla, match, 6)
    carla.resign()
    let_pass(time, hours=71, minutes=59)
    assert outcome(match) == ""
    let_pass(time, minutes=1)
    assert gains(ana, bruno, carla, dino) == [3 * BET, -BET, -BET, -BET]
    assert texts(ana, match.get_absolute_url(), "td small") == ["Did not finish", "Did not finish", "Did not play"]


def test_a_game_that_outlives_its_match_is_practice_and_changes_nothing(ana, bruno, time, gains):
    match = match_of(ana, bruno)
    play(ana, match, 1)
    begin(bruno, match)
    let_pass(time, days=3)
    assert "Now only practice" in bruno.read("/", ".tile")
    assert play(bruno, match, 6).outcome == "played"
    assert gains(ana, bruno) == [BET, -BET]


def test_if_nobody_finishes_the_stakes_go_back(ana, bruno, time, gains):
    match = match_of(ana, bruno)
    begin(ana, match)
    ana.resign()
    let_pass(time, days=3)
    assert (outcome(match), gains(ana, bruno)) == ("unfinished", [0, 0])
    assert step(bruno, match, "play") == "This match is over."


def test_alone_nobody_wins(ana, time, gains):
    match = new_match(ana)
    play(ana, match, 3)
    let_pass(time, days=3)
    assert (outcome(match), gains(ana), total_of(ana.user)) == ("called-off", [0], 0)


def test_an_outage_is_given_back_and_keeps_the_deck_sealed(ana, bruno, time):
    match = match_of(ana, bruno, hours=24)
    play(ana, match, 1)
    let_pass(time, hours=20)
    time.be_down_for(hours=30)
    assert ana.client.get(f"{ana.url}record.json").status_code == 404
    deadlines.sweep(timezone.now())
    assert "4 hours left" in bruno.read(match.get_absolute_url())
    let_pass(time, hours=4)
    assert outcome(match) == "played"


def test_annulling_one_game_undoes_a_finished_match(ana, bruno, mira, gains):
    match = match_of(ana, bruno)
    play(ana, match, 2)
    lost = play(bruno, match, 1)
    assert str(lost.id) in mira.client.get(f"/admin/accounts/user/{bruno.user.id}/change/").text
    assert mira.take("annul", lost) == ""
    assert mira.take("annul", ana.game) == ""
    assert (outcome(match), gains(ana, bruno), total_of(ana.user)) == ("annulled", [0, 0], 0)
    assert texts(ana, match.get_absolute_url(), "h1, .medal") == ["Annulled by a moderator"]


def test_the_house_covers_annulled_winnings_that_were_staked_again(ana, bruno):
    match = match_of(ana, bruno)
    start = sum(ana.coins)
    play(ana, match, 2)
    lost = play(bruno, match, 1)
    ana.open_table(bet=start + BET - 1)
    rulings.annul(lost.id, timezone.now())
    assert (ana.coins[0], bruno.coins) == (0, (start, 0))


def test_annulling_a_running_match_returns_the_stakes(ana, bruno, gains):
    match = match_of(ana, bruno)
    rulings.annul(play(ana, match, 2).id, timezone.now())
    assert (outcome(match), gains(ana, bruno)) == ("annulled", [0, 0])


def test_a_moderator_cannot_annul_a_match_that_they_lost(ana, mira):
    match = match_of(ana, mira)
    won = play(ana, match, 2)
    play(mira, match, 1)
    mira.take("annul", won)
    assert outcome(match) == "played"


def test_the_audit_notices_a_result_that_was_tampered_with(ana, bruno):
    match = match_of(ana, bruno)
    play(ana, match, 2)
    play(bruno, match, 1)
    before = match.entrants.get(has_won=True)
    Entrant.objects.filter(id=before.id).update(lead=1, coins=1, points=1)
    assert len(list(audit.faults())) == 3
    before.save()
