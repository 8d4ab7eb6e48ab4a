"""The system clock is set forward and back, and every clock keeps the time that it had."""

import time as system
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import pytest
from celery.beat import Scheduler
from django.core.cache import cache
from django.utils import timezone

from accounts.friends.models import WebProcess
from accounts.friends.services import presence
from buraco_site.celery import app
from games.clocks import nights
from games.clocks.services import outages, sweep
from games.matches.models import Match
from games.models import Game
from tests.support import tournaments
from tests.support.matches import match_of
from tests.support.members import Member, start_game

HOUR = 3600


@pytest.fixture(params=["embedded", "services"])
def run_for(request, db, settings, time_machine):
    """Lets seconds pass with the site up, from the evening on. It sweeps at once, and then at every fifth."""
    settings.EMBEDDED_WORKER = request.param == "embedded"
    time_machine.move_to(datetime(2031, 3, 3, 21, 30, tzinfo=UTC), tick=False)

    def run(seconds):
        for second in range(seconds + 1):
            time_machine.shift(1 if second else 0)
            outages.note_serving(timezone.now())
            if second % 5 == 0:
                sweep.sweep(timezone.now())

    run(0)
    yield run
    cache.clear()


def new_game(clock):
    number = Game.objects.count()
    return start_game(Member(f"Ana {number}"), Member(f"Bruno {number}"), clock=clock)


def left(game):
    game.refresh_from_db()
    assert game.turn_started_at <= timezone.now() < game.wake_at <= game.deadline
    return nights.between(game, timezone.now(), game.deadline).total_seconds()


@pytest.mark.parametrize("steps", [(HOUR, -HOUR), (-HOUR, HOUR), (-20,), (-400 * 24 * HOUR,)])
def test_games_keep_their_time(run_for, time_machine, steps):
    games = []
    for step in steps:
        games += map(new_game, ("live", "4h", "3d"))
        run_for(15)
        before = list(map(left, games))
        time_machine.shift(step)
        run_for(0)
        assert list(map(left, games)) == before
    run_for(10)
    assert left(games[0]) == 90 - 15 * len(steps) - 10


def test_a_clock_that_was_ahead_for_only_a_moment(run_for, time_machine):
    game = new_game("live")
    for step in (HOUR, -HOUR):
        time_machine.shift(step)
        run_for(5)
    assert left(game) == 80


def test_an_outage_after_the_clock_came_back_is_given_back(run_for, time_machine):
    time_machine.shift(HOUR)
    run_for(0)
    time_machine.shift(-HOUR)
    run_for(20)
    game = new_game("live")
    run_for(10)
    cache.clear()
    time_machine.shift(300)
    run_for(0)
    assert left(game) == 80


def test_a_clock_that_was_set_back_while_the_site_was_off(run_for, time_machine):
    game = new_game("live")
    run_for(30)
    cache.clear()
    time_machine.shift(300 - HOUR)
    run_for(0)
    assert left(game) == 60


def test_a_turn_that_began_before_the_sweep_noticed_loses_nothing(run_for, time_machine):
    time_machine.shift(-HOUR)
    outages.note_serving(timezone.now())
    games = [new_game("live"), new_game("3d")]
    for _second in range(30):  # The worker is down, too.
        time_machine.shift(1)
        outages.note_serving(timezone.now())
    run_for(0)
    assert list(map(left, games)) == [60, 72 * HOUR - 30]


def test_a_sweep_that_comes_before_the_web_process_has_noticed_counts_the_change_once(run_for, time_machine):
    game = new_game("3d")
    time_machine.shift(-HOUR)
    sweep.sweep(timezone.now())
    run_for(5)
    assert left(game) == 72 * HOUR - 5


def test_a_task_that_waited_for_its_turn_is_no_change_of_the_clock(run_for, caplog):
    queued_at = timezone.now()
    game = new_game("live")
    run_for(15)
    outages.note_running(queued_at)
    assert (left(game), caplog.text) == (75, "")


@pytest.mark.parametrize(("seconds", "steps"), [(15, (-HOUR, 2 * HOUR, -3 * HOUR)), (0, (HOUR, -HOUR))])
def test_matches_rounds_and_breaks_keep_their_time(run_for, time_machine, seconds, steps):
    ana = Member("Ana")
    match_of(ana, Member("Bruno"), hours=24)
    playing, resting = (tournaments.tournament_of(ana, count=4, goes_on_by_itself=True) for _each in range(2))
    tournaments.start(playing)
    tournaments.start(resting)
    tournaments.finish_round(resting)

    def times_left():
        match = Match.objects.get()
        for tournament in (playing, resting):
            tournament.refresh_from_db()
        moments = [match.deadline, match.remind_at, playing.rounds.get().deadline, playing.wake_at, resting.wake_at]
        return [moment - timezone.now() for moment in moments]

    run_for(seconds)
    before = times_left()
    for step in steps:
        time_machine.shift(step)
        run_for(0)
        assert times_left() == before


def test_health_fails_until_a_sweep_has_run_by_the_new_clock(run_for, time_machine, client, settings):
    settings.EMBEDDED_WORKER = True
    time_machine.shift(-HOUR)
    assert "sweep: failing (none since the system clock was set back)" in client.get("/healthz").text
    run_for(0)
    assert client.get("/healthz").status_code == 200


def test_a_process_that_crashed_before_the_clock_was_set_back_is_forgotten(db):
    presence.report(uuid4(), set(), timezone.now() + timedelta(hours=1))
    presence.forget_crashed(timezone.now())
    assert not WebProcess.objects.exists()


def test_beat_goes_by_the_steady_clock(time_machine, monkeypatch):
    beat, started, sent = Scheduler(app), system.monotonic(), []
    monkeypatch.setattr(beat, "apply_entry", lambda entry, producer: sent.append(entry.task))
    beat.tick()
    time_machine.move_to(timezone.now() - timedelta(hours=1))
    monkeypatch.setattr(system, "monotonic", lambda: started + 6)
    for _entry in beat.schedule:
        beat.tick()
    assert (sent.count("games.sweep"), "celery.backend_cleanup" in beat.schedule) == (1, False)
