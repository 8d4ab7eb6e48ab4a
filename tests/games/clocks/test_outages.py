"""With Redis, the workers can be up while no web process is. That time is given back too."""

from datetime import timedelta

import pytest
from django.core.cache import cache
from django.db import connection
from django.utils import timezone

from games.clocks.services import outages, sweep
from tests.support.members import Member, start_game


@pytest.fixture
def seconds_left(db, settings, time_machine):
    """Lets seconds pass in a live game, with a sweep at every fifth, and returns what its clock then shows."""
    settings.EMBEDDED_WORKER = False
    time_machine.move_to(timezone.now(), tick=False)
    game, start = start_game(Member("Ana"), Member("Bruno"), clock="live"), timezone.now()
    outages.note_serving(start)
    sweep.sweep(start)

    def after(seconds, *, is_web_up):
        for _second in range(seconds):
            time_machine.shift(1)
            if is_web_up:
                outages.note_serving(timezone.now())
            if (timezone.now() - start).seconds % 5 == 0:
                sweep.sweep(timezone.now())
                sweep.wake(game.id, timezone.now())
        game.refresh_from_db()
        assert game.turn_number == 1
        return (game.deadline - timezone.now()) / timedelta(seconds=1)

    yield after
    cache.clear()


@pytest.mark.parametrize("outage", [4, 6, 201])
def test_an_outage_of_the_web_processes_alone_costs_the_clock_nothing(seconds_left, outage):
    assert seconds_left(83, is_web_up=True) == 7
    seconds_left(outage, is_web_up=False)
    assert seconds_left(6, is_web_up=True) == 2  # The first second is the one in which it came back.


def test_an_emptied_cache_only_gives_time(seconds_left):
    seconds_left(12, is_web_up=True)
    cache.clear()
    assert seconds_left(8, is_web_up=True) == 73


def test_the_time_that_giving_back_takes_is_not_another_outage(seconds_left, settings, time_machine, caplog):
    def slowly(execute, sql, *arguments):
        time_machine.shift(30 if sql.startswith('UPDATE "games_game"') else 0)
        return execute(sql, *arguments)

    settings.EMBEDDED_WORKER = True
    cache.clear()
    time_machine.shift(100)
    with connection.execute_wrapper(slowly):
        for _sweep in range(3):
            outages.note_running(timezone.now())
    assert caplog.text.count("got that time back") == 1
