"""The clocks of 4 and 12 hours. Ana lives in Rome, whose clocks change on 28 March and 31 October 2027."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone

from games.clocks import nights
from games.clocks.services import sweep
from games.models import Game
from tests.accounts.inbox.steps import choose, live_in, take_turn, waiting_game

ROME = ZoneInfo("Europe/Rome")


def in_rome(moment):
    return datetime.fromisoformat(f"2027-{moment}").replace(tzinfo=ROME).astimezone(ZoneInfo("UTC"))


def until(moment):
    return {"seconds": (in_rome(moment) - timezone.now()).total_seconds()}


@pytest.fixture
def turn_at(ana, bruno, time):
    """Starts Ana's turn at that moment."""

    def start(moment, clock):
        time.run_for(**until(moment))
        for member in (ana, bruno):
            member.client.force_login(member.user)
        return waiting_game(ana, bruno, clock=clock)

    live_in(ana, "Europe/Rome")
    return start


def assert_runs_out_at(moment, ana, time):
    assert ana.game.deadline == in_rome(moment)
    time.run_for(seconds=until(moment)["seconds"] - 1)
    assert ana.game.turn == 0
    time.run_for(seconds=1)
    assert ana.game.turn == 1


@pytest.mark.parametrize(
    ("clock", "begins", "runs_out"),
    [
        ("4h", "03-02 09:00", "03-02 13:00"),
        ("4h", "03-02 18:00", "03-02 22:00"),
        ("4h", "03-02 21:00", "03-03 11:00"),
        ("4h", "03-03 02:00", "03-03 12:00"),
        ("12h", "03-02 21:00", "03-03 19:00"),
        ("4h", "03-27 21:00", "03-28 11:00"),
        ("12h", "03-27 21:00", "03-28 19:00"),
        # That night lasts eleven hours, of which the first is on the clock.
        ("4h", "10-30 21:00", "10-31 10:00"),
        ("12h", "10-30 21:00", "10-31 18:00"),
    ],
)
def test_the_clock_stands_still_from_ten_to_eight(turn_at, ana, time, clock, begins, runs_out):
    turn_at(begins, clock)
    assert_runs_out_at(runs_out, ana, time)


@pytest.mark.parametrize(
    ("quiet_from", "quiet_until", "runs_out"),
    [
        (23, 6, "03-03 08:00"),
        (1, 9, "03-03 01:00"),
        (0, 9, "03-03 10:00"),
        (12, 11, "03-03 01:00"),
        (18, 9, "03-03 11:00"),
    ],
)
def test_the_night_is_the_last_ten_of_the_quiet_hours(turn_at, ana, quiet_from, quiet_until, runs_out):
    choose(ana, quiet_from=quiet_from, quiet_until=quiet_until)
    assert turn_at("03-02 21:00", "4h").deadline == in_rome(runs_out)


@pytest.mark.parametrize("zone", ["Europe/Rome", "America/Santiago", "Australia/Lord_Howe", "Antarctica/Troll"])
@pytest.mark.parametrize(("begins", "ends"), [(22, 8), (2, 3), (0, 1), (23, 0), (9, 8)])
def test_no_night_of_a_year_is_too_long_or_counted_twice(zone, begins, ends):
    game = Game(night={"zone": zone, "begins": begins, "ends": ends})
    start, turn = in_rome("01-01 00:30"), timedelta(hours=12)
    coming = nights.Night(**game.night).coming(start)
    last_end = start - nights.LONGEST_NIGHT
    for _day in range(366):
        beginning, end = next(coming)
        assert last_end <= beginning < end <= beginning + nights.LONGEST_NIGHT
        assert nights.between(game, last_end, nights.after(game, last_end, turn)) == turn
        last_end = end


def test_a_change_of_zone_or_hours_counts_from_the_next_turn(turn_at, ana, bruno, time):
    turn_at("03-02 12:00", "4h")
    live_in(ana, "Asia/Tokyo")
    choose(ana, quiet_from=20, quiet_until=6)  # From 12:00 to 22:00 in Rome.
    # Both of these work the deadline out again.
    ana.client.post("/settings/vacation/", {"days": 1})
    ana.client.post("/settings/vacation/", {"end": ""})
    time.be_down_for(hours=1)
    sweep.sweep(timezone.now())
    assert_runs_out_at("03-02 17:00", ana, time)
    take_turn(bruno)
    assert ana.game.deadline == in_rome("03-03 02:00")


@pytest.mark.parametrize(("clock", "runs_out"), [("4h", "03-29 11:00"), ("12h", "03-29 19:00")])
def test_a_vacation_over_a_change_of_clocks_keeps_the_time_left(turn_at, ana, time, clock, runs_out):
    turn_at("03-26 20:00", clock)
    time.run_for(hours=1)
    ana.client.post("/settings/vacation/", {"days": 2})  # Until 22:00, in summer time.
    assert_runs_out_at(runs_out, ana, time)


@pytest.mark.parametrize(("clock", "runs_out"), [("4h", "03-05 12:00"), ("12h", "03-05 20:00")])
def test_coming_back_early_at_night_leaves_a_whole_turn_for_the_day(turn_at, ana, time, clock, runs_out):
    ana.client.post("/settings/vacation/", {"days": 10})
    turn_at("03-02 15:00", clock)
    time.run_for(**until("03-05 03:00"))
    ana.client.post("/settings/vacation/", {"end": ""})
    assert_runs_out_at(runs_out, ana, time)


@pytest.mark.parametrize(
    ("clock", "down", "up", "runs_out"),
    [
        ("4h", "03-27 18:00", "03-27 20:00", "03-28 09:00"),
        ("4h", "03-27 20:00", "03-30 12:00", "03-30 13:00"),
        ("12h", "03-27 23:00", "03-28 07:00", "03-28 15:00"),
        ("12h", "03-27 21:00", "03-28 09:00", "03-28 17:00"),
    ],
)
def test_an_outage_gives_back_the_hours_in_which_the_clock_ran(turn_at, ana, time, clock, down, up, runs_out):
    turn_at("03-27 17:00", clock)
    time.run_for(**until(down))
    time.be_down_for(**until(up))
    sweep.sweep(timezone.now())
    assert_runs_out_at(runs_out, ana, time)


def test_a_turn_that_began_while_the_worker_was_down_keeps_its_whole_time(turn_at, ana, bruno, time):
    turn_at("03-02 12:00", "4h")
    take_turn(ana)
    time.be_down_for(hours=2)
    take_turn(bruno)
    time.be_down_for(**until("03-03 09:00"))
    sweep.sweep(timezone.now())
    assert_runs_out_at("03-03 13:00", ana, time)


def test_someone_who_would_wake_to_a_spent_clock_is_warned_the_evening_before(turn_at, ana, time):
    assert turn_at("03-02 18:10", "4h").remind_at == in_rome("03-02 21:22")
    assert not ana.table().soup.select(".clock .near")
    time.run_for(**until("03-02 21:30"))
    assert ana.table().text(".clock .near .unseen") == "11 hours left"


def test_a_moderators_extension_skips_the_night_too(turn_at, ana, mira):
    game = turn_at("03-02 17:00", "4h")
    assert mira.take("extend", game, hours=3) == ""
    assert ana.game.deadline == in_rome("03-03 10:00")


def test_a_table_says_when_the_viewers_clock_stands_still(ana, bruno, client):
    live_in(bruno, "America/Sao_Paulo")
    choose(bruno, quiet_from=19, quiet_until=7)
    address = ana.open_table(clock="12 Hours").get_absolute_url()
    assert "Your clock stands still from 21:00 to 07:00 (America/Sao Paulo)." in bruno.read(address)
    assert "Each player’s clock stands still during their night." in client.get(address).text
