from datetime import datetime, timedelta

import pytest

from accounts.inbox import schedule
from accounts.inbox.models import Preferences
from accounts.models import User
from tests.accounts.inbox.steps import RUNNING_OUT, YOUR_TURN, choose, live_in, waiting_game

at = datetime.fromisoformat


def in_rome(start, end):
    """Its clocks go forward at 02:00 on 28 March 2027, and back at 03:00 on 31 October."""
    return Preferences(user=User(time_zone="Europe/Rome"), quiet_from=start, quiet_until=end)


def test_notices_wait_for_the_morning_in_the_players_zone(ana, bruno, time, post):
    live_in(ana, "Asia/Tokyo")  # It is 21:00 there.
    choose(ana, quiet_from=21, quiet_until=7)
    waiting_game(ana, bruno)
    time.run_for(hours=10, seconds=-1)
    assert post.collect() == []
    time.run_for(seconds=1)
    assert post.subjects() == [YOUR_TURN]


def test_a_reminder_that_the_night_would_swallow_comes_an_hour_before_it(ana, bruno, time, post):
    choose(ana, quiet_from=4, quiet_until=12, off=["your-turn/mail"])
    waiting_game(ana, bruno, clock="1d")
    time.run_for(hours=15, seconds=-1)
    assert post.collect() == []
    time.run_for(seconds=1)
    assert post.subjects() == [RUNNING_OUT]


def test_a_reminder_waits_if_the_morning_leaves_time(ana, bruno, time, post):
    choose(ana, quiet_from=0, quiet_until=9, off=["your-turn/mail"])
    waiting_game(ana, bruno, clock="1d")
    time.run_for(hours=20)
    assert post.collect() == []
    time.run_for(hours=1)
    assert post.subjects() == [RUNNING_OUT]


def test_quiet_hours_chosen_during_the_turn_do_not_cost_the_reminder(ana, bruno, time, post):
    waiting_game(ana, bruno, clock="1d")
    choose(ana, quiet_from=4, quiet_until=13, off=["your-turn/mail"])
    time.run_for(hours=20)
    assert post.subjects() == [RUNNING_OUT]


def test_ending_quiet_hours_lets_even_a_fresh_notice_go(ana, bruno, time, post):
    choose(ana, quiet_from=0, quiet_until=9, off=["your-turn/mail"])
    waiting_game(ana, bruno, clock="1d")
    for minutes in (5, 19 * 60 + 8):
        time.run_for(minutes=minutes)
        assert post.collect() == []
    choose(ana, off=["your-turn/mail"])
    assert post.subjects() == [RUNNING_OUT]


@pytest.mark.parametrize(
    ("hours", "moment", "end"),
    [
        ((22, 8), "2027-03-27 21:59+01:00", None),
        ((22, 8), "2027-03-27 22:00+01:00", "2027-03-28 08:00+02:00"),
        ((22, 8), "2027-03-28 08:00+02:00", None),
        ((22, 2), "2027-03-28 01:30+01:00", "2027-03-28 03:00+02:00"),
        ((22, 8), "2027-10-30 23:00+02:00", "2027-10-31 08:00+01:00"),
        ((22, 3), "2027-10-31 02:30+02:00", "2027-10-31 03:00+01:00"),
        ((22, 2), "2027-10-31 02:30+01:00", None),
    ],
)
def test_quiet_hours_follow_the_wall_clock(hours, moment, end):
    assert schedule.quiet_ends(in_rome(*hours), at(moment)) == (end and at(end))


@pytest.mark.parametrize(
    ("moment", "reminder"),
    [
        ("2027-03-28 01:30+01:00", "2027-03-27 21:00+01:00"),
        ("2027-03-28 22:30+02:00", "2027-03-28 21:00+02:00"),
        ("2027-10-31 02:30+01:00", "2027-10-30 21:00+02:00"),
        ("2027-10-31 22:00+01:00", "2027-10-31 21:00+01:00"),
    ],
)
def test_an_early_reminder_keeps_its_evening_when_the_clocks_change(moment, reminder):
    assert schedule.in_good_time(in_rome(22, 8), at(moment), at(moment) + timedelta(hours=5)) == at(reminder)


@pytest.mark.parametrize(
    "hours", [{"quiet_from": 22}, {"quiet_from": 5, "quiet_until": 5}, {"digest_hour": 24}, {"digest_hour": "x"}]
)
def test_senseless_hours_are_refused(ana, hours):
    assert ana.client.post("/settings/notifications/", hours).status_code == 422
    assert not Preferences.objects.exists()
