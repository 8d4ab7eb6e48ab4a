"""Starting and ending a round has one effect, whatever happens at the same moment."""

from datetime import timedelta
from functools import partial
from itertools import count

import pytest
from django.db import connection
from django.utils import timezone

from games.models import Game, SharedDeck, Uptime
from tests.support.racing import ROUNDS, at_once, real_transactions  # noqa: F401
from tests.support.tournaments import finish_round, open_fixtures, play_last_lap, start, tournament_of, users
from tournaments.models import Fixture, Round, Tournament
from tournaments.services import rounds, sweep, timer

pytestmark = pytest.mark.usefixtures("real_transactions")


@pytest.fixture
def evening(real_transactions):  # noqa: F811
    [director] = users(1, "Director")
    return tournament_of(director, count=4, has_same_cards=True, goes_on_by_itself=True, systems=["danish"] * ROUNDS)


def press_start(tournament, number):
    return rounds.start_round(tournament.id, number, tournament.created_by, timezone.now())


def test_two_presses_and_the_end_of_the_break_start_one_round(evening):
    for number in range(1, ROUNDS + 1):
        Tournament.objects.filter(wake_at__isnull=False).update(wake_at=timezone.now())
        Uptime.objects.update(last_seen_running=timezone.now())
        press = partial(press_start, evening, number)
        one, other, _swept = at_once(press, press, partial(sweep.sweep, timezone.now()))
        assert one == other
        assert (Round.objects.count(), Game.objects.count(), SharedDeck.objects.count()) == (number, 2 * number, number)
        assert evening.log.count() == number
        finish_round(evening)


def test_two_last_tables_ending_together_end_the_round_once(evening):
    for number in range(1, ROUNDS + 1):
        played = start(evening)
        at_once(*(partial(play_last_lap, fixture.game_id) for fixture in open_fixtures(evening)))
        played.refresh_from_db()
        evening.refresh_from_db()
        assert [fixture.scores for fixture in played.fixtures.all()] == [
            fixture.game.scores for fixture in played.fixtures.all()
        ]
        assert played.finished_at == played.deck.release_at is not None
        assert evening.wake_at == (played.finished_at + rounds.BREAK if number < ROUNDS else None)
    assert sorted(evening.entries.values_list("place", flat=True)) == [1, 2, 3, 4]


def test_more_time_given_as_time_runs_out_leaves_no_last_lap(evening):
    played = start(evening)
    for _round in range(ROUNDS):
        now = timezone.now()
        Round.objects.update(deadline=now)
        at_once(partial(timer.call_last_lap, played, now), partial(timer.extend, evening.id, timedelta(minutes=5), now))
        assert not Game.objects.exclude(last_turn=None).exists()


class KilledError(BaseException):
    """No code handles it, just as none can handle a kill."""


def test_a_start_that_dies_at_any_write_leaves_nothing_and_can_be_made_again(evening):
    def die_after(writes, execute, sql, *arguments):
        result = execute(sql, *arguments)
        if sql.startswith(("INSERT", "UPDATE")) and next(writes) == 0:
            raise KilledError
        return result

    for survived in count():
        try:
            with connection.execute_wrapper(partial(die_after, count(survived, -1))):
                press_start(evening, 1)
        except KilledError:
            assert not any(model.objects.exists() for model in (Round, Fixture, Game, SharedDeck))
            assert Tournament.objects.get().is_before_start
            assert not evening.entries.exclude(number=None).exists()
        else:
            break
    assert survived > 10
    assert Game.objects.count() == 2
