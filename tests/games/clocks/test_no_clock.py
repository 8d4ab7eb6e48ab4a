"""A private game with no clock, which is called off after sixty idle days."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games import audit
from games.clocks.services import sweep
from games.models import Game, Rating
from games.rankings.profiles import Career
from tests.accounts.inbox.steps import live_in, take_turn, waiting_game
from tests.support.members import start_game
from tests.support.post import MailServer, give_address

NO_CLOCK = {"clock": "none", "private": "on"}


@pytest.fixture
def game(ana, bruno):
    return waiting_game(ana, bruno, **NO_CLOCK)


@pytest.fixture
def post(ana, bruno, settings):
    give_address(ana)
    give_address(bruno)
    with MailServer() as server:
        server.use_in(settings)
        yield server


def test_only_a_private_table_goes_without_a_clock(ana, bruno):
    table = ana.open_table(clock="none")
    assert table.is_private
    assert "If nobody plays for 60 days, the game is called off." in bruno.read(table.get_absolute_url())
    assert bruno.client.post("/lobby/play-now/", {"clock": "none"}).status_code == 422
    assert "No clock" not in bruno.read("/lobby/")


def test_nobody_is_hurried_until_the_last_week(game, ana, bruno, time, post):
    time.run_for(days=1)
    [mail] = post.collect()
    assert "There is no clock, so play when you like." in mail.get_content()
    time.run_for(days=52, seconds=-1)
    assert post.collect() == []
    assert not ana.table().soup.select(".clock, .warning")
    assert "left" not in ana.read("/", ".hero")

    time.run_for(seconds=1)
    mails = post.collect()
    assert sorted(mail["Subject"].removeprefix("Buraco: ") for mail in mails) == [
        "Your game against Ana has gone quiet",
        "Your game against Bruno has gone quiet",
    ]
    assert "Unless a move is made by Friday 30 April, 12:00 UTC" in mails[0].get_content()
    assert bruno.table().text(".warning") == "Unless a move is made within 7 days, the game will be called off."
    assert "Called off in 7 days" in ana.read("/", ".hero")


def test_sixty_idle_days_end_the_game_as_if_it_had_not_been_played(game, ana, bruno, time, post):
    time.run_for(days=60, seconds=-1)
    assert not ana.game.is_over
    post.collect()
    time.run_for(minutes=6)
    assert ana.game.outcome == Game.Outcome.IDLE
    assert ana.coins == bruno.coins == (100_000, 0)
    assert "Stake returned: the game was called off" in ana.read("/coins/")
    assert not game.deals.get().moves.exists()
    assert not Rating.objects.exists()
    assert Career(ana.user, ana.user.id).by_mode == []
    reason = "Nobody played for 60 days, so the game was called off."
    assert [reason in mail.get_content() for mail in post.collect()] == [True, True]
    result = ana.table().text(".result")
    assert "Called off" in result
    assert reason in result
    assert "draw" not in result


def test_any_move_starts_the_sixty_days_again_and_withdraws_the_warning(game, ana, time, post):
    time.run_for(days=1)
    post.collect()
    time.run_for(days=58)
    ana.press("draw")
    assert post.collect() == []
    assert ana.game.deadline == timezone.now() + timedelta(days=60)


def test_a_vacation_and_an_outage_are_not_idle_days(game, ana, time):
    live_in(ana, "Europe/Rome")  # Neither its nights nor its change to summer time count for anything.
    time.run_for(days=55)
    ana.client.post("/settings/vacation/", {"days": 10})
    time.run_for(days=12)
    time.be_down_for(days=30)
    sweep.sweep(timezone.now())
    time.run_for(days=3, seconds=-1)
    assert not ana.game.is_over
    time.run_for(seconds=1)
    assert ana.game.is_called_off


def test_a_move_just_before_the_worker_comes_saves_the_game(game, ana, time):
    time.run_for(days=60, seconds=-1)
    time.be_down_for(seconds=2)
    take_turn(ana)
    sweep.wake(game.id, timezone.now())
    assert not ana.game.is_over


def test_a_stake_that_was_forfeited_earlier_stays_lost(club, ana, bruno, time):
    start_game(*club, **NO_CLOCK)
    ana.resign()
    time.run_for(days=60)
    assert bruno.game.is_called_off
    assert [member.coins for member in club] == [(94_000, 0), (103_000, 0), (100_000, 0), (103_000, 0)]
    assert Career(ana.user, None).reliability.percent == 0
    assert list(audit.faults()) == []
