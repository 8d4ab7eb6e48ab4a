"""An online evening, as its players meet it: the call to the table, the timer, leaving, and watching."""

from datetime import timedelta
from uuid import uuid4

import pytest
from django.db import transaction
from django.test import Client
from django.utils import timezone

from accounts.friends.services import presence
from accounts.inbox.kinds import kind_of
from accounts.inbox.models import Notice
from common.errors import RefusedError
from games.models import Game
from tests.support.arranging import arrange
from tests.support.members import ABOUT_TO_CLOSE, Member, win
from tests.support.reading import Page
from tests.support.tournaments import (
    finish_round,
    fixture_of,
    let_pass,
    open_fixtures,
    play_last_lap,
    play_turns,
    start,
    tournament_of,
)
from tournaments.models import Tournament
from tournaments.services import sweep, timer
from tournaments.services.tables import LockedTable


@pytest.fixture
def evening(club, mira):
    """The club's four, at two tables."""
    tournament = tournament_of(mira, *club, deals=2, goes_on_by_itself=True)
    start(tournament)
    return tournament


def at_table(tournament, club, number):
    """The table's fixture, and then its members by seat."""
    fixture = tournament.rounds.last().fixtures.get(table=number)
    by_user = {member.user.id: member for member in club}
    members = [by_user[seat.user_id] for seat in fixture.game.seats.all()]
    for member in members:
        member.url = fixture.game.get_absolute_url()
    return fixture, *members


def offered(member, path):
    link = Page(member.client.get(path).text).soup.select_one("#your-table a")
    return link and link["href"]


def test_every_page_but_the_table_offers_it(evening, ana):
    game = fixture_of(evening, ana).game
    first_table = ana.url
    assert {offered(ana, path) for path in ("/", "/rules/", "/lesson/", "/games/turns/")} == {first_table}
    assert offered(ana, first_table) is offered(ana, f"/games/turns/?here={game.id}") is None
    finish_round(evening)
    assert offered(ana, "/") is None
    assert "your next table is offered" in ana.read(first_table)
    start(evening)
    fixture_of(evening, ana)
    assert offered(ana, first_table) == offered(ana, f"/games/turns/?here={game.id}") == ana.url != first_table
    assert "your next table is offered" not in ana.read(first_table)


def test_only_those_with_no_page_open_get_a_notice(club, ana, bruno):
    presence.report(uuid4(), {member.user.id for member in club[1:]}, timezone.now())
    tournament = tournament_of(ana, *club)
    start(tournament)
    fixture_of(tournament, ana)
    notice = Notice.objects.get(channel="push")
    text = kind_of(notice).describe(notice)
    assert (notice.user, text.headline, text.path) == (ana.user, "Friday club night: your table is ready", ana.url)
    finish_round(tournament)
    assert kind_of(notice).describe(notice) is None
    assert not Notice.objects.filter(kind="game-over").exists()


def test_the_table_shows_the_round_from_its_start_to_the_standings(evening, club, time):
    fixture, first, _second = at_table(evening, club, 1)
    let_pass(time, minutes=29)
    assert first.table().text(".sitting-line") == "Friday club night 1:00"
    assert "Round 1 of 3, table 1" in first.table().text(".menu")
    let_pass(time, minutes=1)
    assert first.table().text(".sitting-line") == "Friday club night Last lap"
    game = play_turns(fixture.game_id, 3)
    fixture.refresh_from_db()
    assert (fixture.scores, fixture.cut_short) == (game.scores, True)
    steps = first.table().soup.select_one(".next-steps")
    assert steps.select_one(".go")["href"] == evening.get_absolute_url()
    assert "Rematch" not in steps.text


def test_time_running_out_in_the_last_deal_drops_nothing(evening, club):
    fixture, first, _second = at_table(evening, club, 1)
    win(fixture.game, first)
    game = play_last_lap(fixture.game_id)
    fixture.refresh_from_db()
    assert (fixture.scores, fixture.cut_short) == (game.scores, False)


def test_more_time_calls_the_last_lap_off(evening, time):
    let_pass(time, minutes=32)
    assert {game.turns_left for game in Game.objects.all()} == {3}
    timer.extend(evening.id, timedelta(minutes=5), timezone.now())
    let_pass(time, seconds=299)
    assert {game.turns_left for game in Game.objects.all()} == {None}
    let_pass(time, seconds=1)
    assert {game.turns_left for game in Game.objects.all()} == {3}


def test_an_outage_is_given_back_to_the_round_and_to_the_break(evening, time):
    let_pass(time, minutes=20)
    time.be_down_for(hours=1)
    sweep.sweep(timezone.now())
    assert evening.rounds.get().deadline == Tournament.objects.get().wake_at == timezone.now() + timedelta(minutes=10)
    assert not Game.objects.exclude(last_turn=None).exists()
    finish_round(evening)
    let_pass(time, minutes=1)
    time.be_down_for(hours=1)
    sweep.sweep(timezone.now())
    assert Tournament.objects.get().wake_at == timezone.now() + timedelta(minutes=1)


def test_a_side_that_resigns_gives_a_walkover(evening, club):
    fixture, first, second = at_table(evening, club, 1)
    assert "wins by a walkover" in second.read(f"{second.url}resign/")
    second.resign()
    fixture.refresh_from_db()
    assert (fixture.absent, fixture.scores) == ([1], [])
    assert f"It counts as a walkover for {first.user}." in first.table().text(".next-steps")
    assert evening.log.get(kind="left").entry == fixture.second


def test_resigning_does_not_soften_a_heavy_loss(evening, club):
    fixture, first, second = at_table(evening, club, 1)
    melds = [["3h 4h 5h 6h 7h 8h 9h", "3s 4s 5s 6s 7s 8s 9s"], []]
    arrange(fixture.game_id, **ABOUT_TO_CLOSE | {"hands": ["Kd", "Qh"], "melds": melds, "turn": 0})
    second.resign()
    fixture.refresh_from_db()
    assert (fixture.absent, fixture.scores, fixture.cut_short) == ([], [480, -10], True)
    assert f"The result that counts: {first.user} 480, {second.user} −10." in second.table().text(".next-steps")


def test_those_who_do_not_come_are_waited_for_three_turns_and_then_for_one(evening, club, time):
    fixture, first, second = at_table(evening, club, 1)
    while not first.game.is_over:
        if first.game.turn == 0:
            play_turns(fixture.game_id, 1)
        time.run_for(seconds=90)
    time.run_for(minutes=5)
    assert [each.absent for each in evening.rounds.get().fixtures.all()] == [[1], [0, 1]]
    start(evening)
    fixture = fixture_of(evening, second)
    assert fixture.game.seats.get(user=second.user).misses_in_a_row == 2
    assert fixture_of(evening, first).game.seats.get(user=first.user).misses_in_a_row == 0


def test_only_those_who_have_finished_can_watch(evening, club, mira):
    own, player, _rival = at_table(evening, club, 1)
    other = evening.rounds.get().fixtures.get(table=2).game.get_absolute_url()
    assert [each.get(other).status_code for each in (player.client, Client(), mira.client)] == [404, 404, 200]
    play_last_lap(own.game_id)
    watched = Page(player.client.get(other).text)
    assert "You are watching" in watched.text(".prompt")
    assert not watched.hand


def test_a_block_changes_no_pairing_and_silences_the_chat(club, ana):
    for other in club[1:]:
        ana.to(other, "block")
    tournament = tournament_of(ana, *club)
    start(tournament)
    fixture = fixture_of(tournament, ana)
    rival = next(each for each in at_table(tournament, club, fixture.table)[1:] if each is not ana)
    rival.client.post(f"{rival.url}chat/", {"text": "Anyone there?"})
    assert "Anyone there?" in rival.read(rival.url, "body")
    assert "Anyone there?" not in ana.read(ana.url, "body")


def test_a_substitute_must_be_free_to_play(evening, club):
    fixture, *_players = at_table(evening, club, 1)
    other, busy, _rival = at_table(evening, club, 2)
    suspended = Member("Eva", suspended_until=timezone.now() + timedelta(days=1))

    @transaction.atomic
    def substitute(member):
        LockedTable.lock(fixture.id).seat_substitute(0, member.user, timezone.now())

    for member, refusal in ((busy, "playing at another table"), (suspended, "no account that can play")):
        with pytest.raises(RefusedError, match=refusal):
            substitute(member)
    play_last_lap(other.game_id)
    substitute(busy)
    assert open_fixtures(evening)[0].game.seats.first().user == busy.user
