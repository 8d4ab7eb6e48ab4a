from datetime import timedelta

import pytest
from django.utils import timezone

from accounts import vacations
from games.clocks.services import sweep
from tests.support.arranging import arrange
from tests.support.members import start_game

LONG_STOCK = " ".join(f"{rank}{suit}" for suit in "cd" for rank in "369Q" * 2)
POSITION = {"hands": ["5s 6s 7s Kh 9h", "Kd 4h Ts"], "stock": LONG_STOCK, "pot_taken": [True, True]}


@pytest.fixture
def game(ana, bruno):
    """Ana to move, with three days."""
    arrange(start_game(ana, bruno).id, **POSITION)
    return ana.game


def time_left(member):
    return member.game.deadline - timezone.now()


def take_turn(member):
    member.press("discard", member.press("draw").hand[0])


def test_the_clock_runs_for_a_whole_turn_and_undo_leaves_it_alone(game, ana, bruno, time):
    time.run_for(days=1)
    ana.press("draw")
    ana.press("meld", "5s 6s 7s")
    assert ana.press("undo").text(".clock") == "2 days 2 days left"  # What is seen, and what is heard.
    ana.press("discard", "Kh")
    assert time_left(bruno) == timedelta(days=3)


def test_on_a_timeout_the_computer_finishes_the_turn_and_says_so(game, ana, bruno, time):
    ana.press("draw")
    ana.press("meld", "5s 6s 7s")
    time.run_for(days=3, seconds=-1)
    assert ana.game.turn == 0
    time.run_for(seconds=1)
    moves = [(move.notation.split()[0], move.is_automatic) for move in game.deals.get().moves.all()]
    assert moves == [("draw", False), ("meld", False), ("discard", True)]
    assert "Ana ran out of time, so the computer played for them." in bruno.table().text(".log")
    take_turn(bruno)
    assert ana.table().text(".warning") == (
        "Your time ran out, so the computer played for you. If you miss 2 more turns, you forfeit the game."
    )


@pytest.mark.parametrize("turns", ["---", "--+--+-"])
def test_the_third_miss_in_a_row_or_the_fifth_in_a_deal_counts_as_leaving(game, ana, bruno, time, turns):
    for turn in turns:
        assert not ana.game.is_over
        take_turn(ana) if turn == "+" else time.run_for(days=3)
        if not ana.game.is_over:
            take_turn(bruno)
    assert (ana.coins, bruno.coins) == ((94_000, 0), (106_000, 0))
    assert "Ana missed too many turns." in bruno.table().text(".result")


def test_a_live_game_times_out_in_ninety_seconds_even_on_vacation(ana, bruno, time):
    arrange(start_game(ana, bruno, clock="live").id, **POSITION)
    ana.client.post("/settings/vacation/", {"days": 2})
    assert "1:30 left" in ana.table().text(".prompt")
    time.run_for(seconds=90)
    assert ana.game.turn == 1


def test_a_vacation_pauses_the_clock_and_opponents_see_until_when(game, ana, bruno, time):
    time.run_for(days=2)
    version, refresh = ana.table().version, bruno.table().soup.select_one("#table")["hx-get"]
    ana.client.post("/settings/vacation/", {"days": 5})
    assert "away until 8 Mar" in bruno.client.get(refresh, headers={"HX-Request": "true"}).text
    time.run_for(days=5)
    assert (time_left(ana), ana.table().version) == (timedelta(days=1), version)
    assert "away until" not in bruno.table().text()


def test_a_turn_that_begins_during_a_vacation_gets_its_whole_time_on_an_early_return(game, ana, bruno, time):
    bruno.client.post("/settings/vacation/", {"days": 10})
    time.run_for(days=1)
    take_turn(ana)
    assert time_left(bruno) == timedelta(days=12)
    time.run_for(days=2, hours=1)
    bruno.client.post("/settings/vacation/", {"end": ""})
    assert time_left(bruno) == timedelta(days=3)
    assert vacations.days_left(bruno.user, timezone.now()) == 10


def test_there_are_fourteen_days_of_vacation_a_year(ana, time):
    def ask(days):
        return ana.client.post("/settings/vacation/", {"days": days}, follow=True).text

    assert "clocks are paused" in ask(13)
    assert "already on vacation" in ask(1)
    time.run_for(days=20)
    assert "You have 1 day of vacation left" in ask(2)
    assert "Choose how many days" in ask("some")
    assert vacations.days_left(ana.user, timezone.now() + timedelta(days=300)) == 14


@pytest.mark.parametrize("first", ["sweep", "wake"])
def test_a_week_with_the_site_down_is_given_back(game, ana, time, first):
    time.run_for(days=2)
    time.be_down_for(days=7)
    sweep.sweep(timezone.now()) if first == "sweep" else sweep.wake(game.id, timezone.now())
    sweep.sweep(timezone.now())
    assert (ana.game.turn, time_left(ana)) == (0, timedelta(days=1))
    assert ana.game.wake_at == ana.game.remind_at == ana.game.deadline - timedelta(days=3) / 5


def test_a_turn_that_began_while_the_worker_was_down_gets_back_only_its_own_part(game, ana, bruno, time):
    time.be_down_for(days=2)
    take_turn(ana)
    time.be_down_for(days=5)
    sweep.sweep(timezone.now())
    assert time_left(bruno) == timedelta(days=3)
