"""A league over days, on the controlled clock."""

from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.inbox.kinds import kind_of
from accounts.inbox.models import Channel, Notice
from games.matches.models import Match
from games.models import Game
from games.store import StoredGame
from tests.support import matches
from tests.support.arranging import arrange
from tests.support.desk import address, entry_of, log_of, player_of, points_of, rival_of, rule, side_of
from tests.support.members import ABOUT_TO_CLOSE, Member
from tests.support.tournaments import fixture_of, let_pass, open_fixtures, play_turns, start, tournament_of
from tournaments.services import sweep

LEAGUE = {"form": "league", "systems": ["round-robin"], "round_time": timedelta(days=8), "goes_on_by_itself": True}


@pytest.fixture
def dora(time):
    return Member("Dora")


@pytest.fixture
def same_cards(dora, club):
    club[0].to(club[1], "block")
    tournament = tournament_of(dora, *club, **LEAGUE, has_same_cards=True, clock="")
    start(tournament)
    return tournament


@pytest.fixture
def day_clock(dora, club):
    tournament = tournament_of(dora, *club, **LEAGUE, clock="7d")
    start(tournament)
    return tournament


def match_of(member):
    return Match.objects.filter(entrants__user=member.user).latest("board__id")


def notices(member, kind):
    """The headlines of those that are still true."""
    rows = Notice.objects.filter(user=member.user, kind=kind, channel=Channel.MAIL)
    return [text.headline for notice in rows if (text := kind_of(notice).describe(notice))]


def mover(fixture, club):
    user = StoredGame.read(fixture.game_id).mover.user
    return next(each for each in club if each.user == user)


def arrange_rout(fixture, member, *, is_ahead):
    """It is the member's turn, and one side is far ahead."""
    side = side_of(fixture, member)
    melds = [[], []]
    melds[side if is_ahead else 1 - side] = [
        "Ah 2h 3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh",
        "3s 4s 5s 6s 7s 8s 9s",
        "3c 4c 5c 6c 7c 8c 9c",
    ]
    arrange(fixture.game_id, **ABOUT_TO_CLOSE | {"melds": melds, "hands": ["Kd 5d", "Qd 6d"], "turn": side})


def test_the_rule_for_what_is_unfinished_is_shown_before_anyone_enters(dora, ana):
    tournament = tournament_of(dora, **LEAGUE, clock="1d")
    assert "the side that has taken longer" in ana.read(tournament.get_absolute_url(), "#league-terms")


def test_home_says_when_the_round_ends(ana, day_clock):
    deadline = day_clock.rounds.get().deadline.astimezone(ana.user.zone)
    assert f"Round 1 ends on {deadline:%A} {deadline.day} {deadline:%B, %H:%M}." in ana.read("/", ".tournaments")


def test_a_same_cards_match_says_that_it_is_played_against_the_computer(ana, same_cards):
    assert "the same cards against the computer" in ana.read(same_cards.get_absolute_url(), "#own-match")


def test_every_round_is_visible_ahead_and_is_paired_as_shown_whoever_blocks_whom(ana, club, same_cards, time):
    page = same_cards.get_absolute_url()
    ahead = matches.texts(ana, page, "#own-fixtures bdi")
    assert "By 17 Mar at the latest" in ana.read(page, "#own-fixtures")
    third = matches.texts(ana, f"{address(same_cards, 'fixtures')}?round=3", "#tables .ours bdi")
    assert set(third) == {"Ana", ahead[2]}
    met = []
    for _round in range(3):
        met.append(rival_of(fixture_of(same_cards, ana), ana, club).user.username)
        let_pass(time, days=8)
        let_pass(time, minutes=2)
    assert met == ahead
    assert sorted(met) == ["Bruno", "Carla", "Dino"]
    assert len(notices(ana, "league-over")) == 1


def test_a_same_cards_fixture_is_scored_by_the_two_leads(ana, club, same_cards):
    rival = rival_of(fixture_of(same_cards, ana), ana, club)
    assert f"Against {rival.user}" in ana.read(same_cards.get_absolute_url(), "#own-match")
    assert "part of a league" in matches.step(ana, match_of(ana), "leave")
    assert ana.read(match_of(ana).get_absolute_url(), "#league") == same_cards.name
    matches.play(ana, match_of(ana), 6)
    assert "Your part is over" in ana.read(same_cards.get_absolute_url(), "#own-match")
    matches.play(rival, match_of(ana), 1)
    assert points_of(same_cards, ana) == (11, 50)


def test_partners_play_different_cards_and_their_leads_add_up(dora, ana, bruno, carla, dino):
    tournament = tournament_of(dora, (ana, bruno), (carla, dino), count=3, **LEAGUE, has_same_cards=True, clock="")
    start(tournament)
    while entry_of(tournament, carla).id not in fixture_of(tournament, ana).entry_ids:
        rule(dora, tournament, "walkover", open_fixtures(tournament)[0], outcome="both")
        start(tournament)
    assert match_of(ana) == match_of(carla)
    assert match_of(ana).deck != match_of(bruno).deck
    for member, tens in ((ana, 6), (carla, 1), (bruno, 4), (dino, 2)):
        assert not fixture_of(tournament, ana).is_over
        matches.play(member, match_of(member), tens)
    fixture = fixture_of(tournament, ana)
    side = side_of(fixture, ana)
    assert fixture.scores[side] - fixture.scores[1 - side] == 70


@pytest.mark.parametrize(("has_seen_cards", "vp"), [(False, 6), (True, 0)])
def test_abandoning_bad_cards_is_no_better_than_any_finish(ana, club, same_cards, time, has_seen_cards, vp):
    rival = rival_of(fixture_of(same_cards, ana), ana, club)
    matches.play(ana, match_of(ana), 1)
    if has_seen_cards:
        matches.begin(rival, match_of(ana))
    let_pass(time, days=8)
    assert (points_of(same_cards, ana), points_of(same_cards, rival)) == ((14, 305), (vp, -305))
    others = [points_of(same_cards, each) for each in club if each not in (ana, rival)]
    assert others == [(0, 0), (0, 0)]
    assert str(rival.user) in log_of(ana, same_cards)


def test_an_annulled_match_scores_neither_side_and_lifts_its_forfeit(mira, ana, club, same_cards, time):
    rival = rival_of(fixture_of(same_cards, ana), ana, club)
    game = matches.play(ana, match_of(ana), 1)
    matches.begin(rival, match_of(ana))
    let_pass(time, days=8)
    assert mira.take("annul", game) == ""
    assert (points_of(same_cards, ana), points_of(same_cards, rival)) == ((0, 0), (0, 0))


def test_only_those_who_have_yet_to_finish_are_reminded(ana, club, same_cards, time):
    rival = rival_of(fixture_of(same_cards, ana), ana, club)
    assert notices(ana, "league-round") == ["Friday club night: round 1 has begun"]
    matches.play(ana, match_of(ana), 1)
    let_pass(time, days=5)
    assert notices(rival, "league-reminder") == []
    for _sweep in range(2):
        let_pass(time, days=1)
    assert notices(rival, "league-reminder") == ["Friday club night: time is running out in round 1"]
    assert notices(ana, "league-reminder") == []


def test_more_time_and_an_outage_move_the_matches_with_the_round(dora, ana, same_cards, time):
    deadline = same_cards.rounds.get().deadline
    rule(dora, same_cards, "more-time", minutes=24 * 60)
    time.be_down_for(days=10)
    sweep.sweep(timezone.now())
    assert same_cards.rounds.get().deadline == match_of(ana).deadline == deadline + timedelta(days=11)
    assert len(open_fixtures(same_cards)) == 2
    assert "got that time back: 10 days" in log_of(ana, same_cards)


def test_a_substitute_takes_over_a_match_whose_cards_are_unseen(dora, ana, same_cards):
    match = match_of(ana)
    assert rule(dora, same_cards, "substitute", player_of(same_cards, ana), name="Dora") == ""
    assert match_of(dora) == match
    assert not match.entrants.filter(user=ana.user).exists()


def test_a_walkover_stops_the_match(dora, ana, same_cards):
    rule(dora, same_cards, "walkover", fixture_of(same_cards, ana), outcome="both")
    assert match_of(ana).outcome == Match.Outcome.STOPPED


def test_a_suspension_gives_the_opponent_a_walkover_once_they_have_played(mira, ana, club, same_cards):
    rival = rival_of(fixture_of(same_cards, ana), ana, club)
    mira.take("suspend", ana, days=3)
    matches.play(rival, match_of(rival), 1)
    assert points_of(same_cards, rival) == (14, 305)


@pytest.mark.parametrize(("is_ahead", "expected_vp"), [(True, 6), (False, 0)])
def test_stalling_neither_keeps_a_lead_nor_caps_a_loss(ana, club, day_clock, time, is_ahead, expected_vp):
    fixture = fixture_of(day_clock, ana)
    staller = mover(fixture, club)
    arrange_rout(fixture, staller, is_ahead=is_ahead)
    let_pass(time, days=2)
    assert "Time taken: You 2 days" in staller.read(day_clock.get_absolute_url(), "#waiting-times")
    let_pass(time, days=6)
    assert points_of(day_clock, staller)[0] == expected_vp
    assert Game.objects.get(id=fixture.game_id).is_over
    assert f"The slower side was {staller.user}: 8 days" in log_of(ana, day_clock)


def test_resigning_does_not_cap_a_loss(ana, day_clock):
    arrange_rout(fixture_of(day_clock, ana), ana, is_ahead=False)
    ana.resign()
    assert points_of(day_clock, ana)[0] == 0


def test_the_slower_side_is_the_one_that_took_longer_in_all_and_an_outage_counts_for_neither(
    ana, club, day_clock, time
):
    fixture = fixture_of(day_clock, ana)
    slow = mover(fixture, club)
    let_pass(time, days=5)
    play_turns(fixture.game_id, 1)
    prompt = mover(fixture, club)
    time.be_down_for(days=4)
    sweep.sweep(timezone.now())
    assert not fixture_of(day_clock, ana).is_over
    let_pass(time, days=3)
    assert points_of(day_clock, prompt)[0] >= 14
    assert f"The slower side was {slow.user}: 5 days against 3 days." in log_of(ana, day_clock)
