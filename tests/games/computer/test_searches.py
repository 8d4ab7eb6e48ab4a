"""Whatever becomes of the thinking queue, a game goes on. The tests here stand in for its worker."""

import os
import random
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from functools import partial
from itertools import count

import psutil
import pytest
from django.core.cache import cache
from django.utils import timezone

from buraco import bots, rules
from buraco.bots.levels import ADVISER
from buraco.bots.search import pool as pool_module
from buraco.bots.search.pool import PoolUnavailableError, SearchPool
from games.clocks.services import sweep
from games.computer.services import hints, searches, turns
from games.store import StoredGame
from tests.support.arranging import arrange
from tests.support.servers import PATIENCE, eventually

pytestmark = pytest.mark.django_db


@pytest.fixture(scope="module")
def position():
    """Seat 0 has drawn, and neither hard nor the adviser would go on as medium does."""
    mode = rules.MODES["open"]
    decks = (tuple(random.Random(seed).sample(mode.pack, len(mode.pack))) for seed in count())
    deals = (rules.play(rules.Deal.from_deck(mode, deck), "draw").deal for deck in decks)
    searchers, medium = (bots.LEVELS["hard"], ADVISER), bots.LEVELS["medium"]
    unlike = (deal for deal in deals if all(bot(bots.ask(deal)) != medium(bots.ask(deal)) for bot in searchers))
    return rules.to_position(next(unlike))


@pytest.fixture(autouse=True)
def _forgetful():
    cache.clear()
    yield
    cache.clear()


@pytest.fixture
def warm():
    searches.warm_up()
    eventually(lambda: searches.pool.is_warm, "the kernel")
    searches.warm_up()


@pytest.fixture
def game(player, position):
    """The person is in seat 1, and waits for the computer."""
    game = player.start("open", level="hard")
    user = game.seats.get(number=0).user
    game.seats.filter(number=0).update(user=None, level="hard")
    game.seats.filter(number=1).update(user=user, level="")
    arrange(game.id, **position)
    return player.game


def played(game):
    return [move.notation for move in game.deals.get().moves.all()]


def turn_of(level, game):
    return [str(move) for move in bots.play_turn(StoredGame.read(game.id).deal.state, (), bots.LEVELS[level])[1]]


def test_a_turn_is_handed_over_once_and_searched_in_another_process(warm, game, player):
    hard, now = turn_of("hard", game), timezone.now()
    assert hard != turn_of("medium", game)
    for _wake_up in range(2):
        sweep.wake(game.id, now)
    assert (played(game), player.game.wake_at) == ([], now + turns.PATIENCE)
    for _delivery in range(2):
        turns.search_turn(game.id, game.version, lambda: now)
    assert played(game) == hard


def test_until_the_kernel_is_warm_medium_plays_at_once(game):
    medium = turn_of("medium", game)
    sweep.wake(game.id, timezone.now())
    assert played(game) == medium


def test_a_turn_that_waited_in_a_backlog_is_played_by_medium(warm, game):
    medium, now = turn_of("medium", game), timezone.now()
    sweep.wake(game.id, now)
    turns.search_turn(game.id, game.version, lambda: now + timedelta(seconds=2))
    assert played(game) == medium


def test_a_turn_that_nobody_serves_comes_back_and_the_next_does_not_wait(warm, game):
    medium, now = turn_of("medium", game), timezone.now()
    sweep.wake(game.id, now)
    sweep.wake(game.id, now + turns.PATIENCE)
    assert played(game) == medium
    assert not searches.is_available()


def test_a_hint_is_the_search_s_where_that_answers_and_medium_s_where_not(warm, player, position):
    player.start_at(**position)
    seen = StoredGame.read(player.game.id)
    question, unanswered = hints.advise(seen, seen.mover)
    hints.search(seen.game.id, seen.mover.version)
    answered = hints.advise(seen, seen.mover)[1]
    assert bots.LEVELS["medium"](question) == unanswered != answered == ADVISER(question)


def test_the_search_is_told_how_the_match_stands(player):
    player.start_at(length=2, hands=["Kd", "Ah"], melds=[["3s 4s 5s 6s 7s 8s 9s"], []], phase="play")
    player.press("discard", "Kd")
    match = turns.match_of(StoredGame.read(player.game.id))
    assert (match.length.number, match.deals_played, match.scores) == (2, 1, (245, -115))


def test_a_search_that_fails_is_logged(warm, caplog):
    assert searches.search(partial(int, "no number")) is None
    assert "invalid literal" in caplog.text


def test_a_pool_turns_callers_away_when_cold_full_or_slow_and_replaces_a_dead_or_frozen_process(monkeypatch):
    pool = SearchPool(size=1, room=1, environment={}, on_warm=lambda: None)
    call = partial(pool.call, wait=PATIENCE, seconds=PATIENCE)
    with pytest.raises(PoolUnavailableError):
        call(int)
    eventually(lambda: pool.is_warm, "the kernel")
    with pytest.raises(PoolUnavailableError):
        pool.call(partial(time.sleep, 0.3), wait=0.05, seconds=0.05)
    with ThreadPoolExecutor(2) as callers:
        outcomes = [callers.submit(call, partial(time.sleep, 0.3)) for _caller in range(2)]
    assert sorted(isinstance(outcome.exception(), PoolUnavailableError) for outcome in outcomes) == [False, True]

    first = call(os.getpid)
    psutil.Process(first).kill()
    with pytest.raises(PoolUnavailableError):
        call(int)
    eventually(lambda: not pool.is_warm, "the loss to be noticed")
    eventually(lambda: pool.start() or pool.is_warm, "another process")
    second = psutil.Process(call(os.getpid))
    assert second.pid != first

    second.suspend()
    with monkeypatch.context() as patch:
        patch.setattr(pool_module, "_SECONDS_LATE", 0)
        with pytest.raises(PoolUnavailableError):
            pool.call(int, wait=PATIENCE, seconds=0.05)
    eventually(lambda: not pool.is_warm, "the frozen process to be given up")
    assert not second.is_running()
    eventually(lambda: pool.start() or pool.is_warm, "a third process")
    assert call(int) == 0


def test_a_process_that_does_not_start_is_killed_and_reported(monkeypatch):
    monkeypatch.setattr(pool_module, "_SECONDS_TO_START", 0)
    reports = []
    pool = SearchPool(size=1, room=1, environment={}, on_warm=lambda: None, on_broken=partial(reports.append, True))
    eventually(lambda: pool.start() or len(reports) > 1, "a second attempt")
    assert not pool.is_warm
