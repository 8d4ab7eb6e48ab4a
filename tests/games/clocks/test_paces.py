"""How long a game is said to last."""

from datetime import timedelta

import pytest

from games.clocks.paces import Player, paces_of
from games.lobby import durations
from games.models import Game
from tests.accounts.inbox.steps import take_turn, waiting_game
from tests.support.members import start_game

QUICK = ("quick", 2, 1)  # 43 turns.


def with_history(member, rival, clock, *, turns, each):
    game = start_game(member, rival, clock=clock)
    Game.objects.filter(id=game.id).update(turn_times={"0": [turns, turns * each.total_seconds()]})


@pytest.mark.parametrize(
    ("clock", "words"),
    [
        ("live", "15 minutes."),
        ("5m", "15 minutes."),
        ("4h", "7 days, if each takes 4 hours."),
        ("12h", "3 weeks, if each takes 12 hours."),
        ("3d", "6 weeks, if each takes 24 hours."),
        ("none", "6 weeks, if each takes 24 hours."),
    ],
)
def test_with_no_history_the_estimate_states_its_guess(db, clock, words):
    assert durations.expectation(*QUICK, clock) == f"Expect about 43 turns in all: around {words}"


def test_a_pace_is_learnt_from_five_turns_and_shown_before_sitting_down(ana, bruno, carla, time):
    waiting_game(ana, bruno)
    Game.objects.update(turn_times={})  # Arranging the cards passed a turn in no time.
    for _round in range(5):
        assert paces_of([ana.user.id]) == {}
        time.run_for(hours=1)
        take_turn(ana)
        time.run_for(hours=3)
        take_turn(bruno)
    assert paces_of([ana.user.id, bruno.user.id, carla.user.id]) == {
        Player(ana.user.id, is_live=False): timedelta(hours=1),
        Player(bruno.user.id, is_live=False): timedelta(hours=3),
    }
    table = ana.open_table(mode="quick", length=1)
    assert bruno.read("/lobby/", ".expectation") == "Lasts about 4 days"
    assert carla.read("/lobby/", ".expectation") == "Lasts about 3 weeks"
    assert "around 4 days, going by the players’ recent games" in bruno.read(table.get_absolute_url())
    assert "around 4 days" in ana.client.get("/lobby/new/expectation/?mode=quick&rival=Bruno").text


def test_a_pace_counts_only_for_its_sort_of_game_and_within_the_clock(ana, bruno):
    with_history(ana, bruno, "7d", turns=10, each=timedelta(days=5))
    with_history(ana, bruno, "5m", turns=10, each=timedelta(seconds=200))

    def duration(clock):
        return durations.expectation(*QUICK, clock, [ana.user]).split("around ")[1].split(",")[0]

    assert [duration(clock) for clock in ("7d", "1d", "4h", "5m", "live")] == [
        *("18 weeks", "6 weeks", "10 days"),
        *("80 minutes", "40 minutes"),
    ]


def test_only_the_latest_ten_games_count(ana, bruno, time):
    for hours in (100, *[2] * 10):
        time.run_for(seconds=1)
        with_history(ana, bruno, "7d", turns=1, each=timedelta(hours=hours))
    assert paces_of([ana.user.id]) == {Player(ana.user.id, is_live=False): timedelta(hours=2)}


def test_a_vacation_does_not_make_a_turn_count_as_longer_than_the_clock(ana, bruno, time):
    waiting_game(ana, bruno, clock="1d")
    Game.objects.update(turn_times={})
    ana.client.post("/settings/vacation/", {"days": 10})
    time.run_for(days=10)
    take_turn(ana)
    assert ana.game.turn_times == {"0": [1, 24 * 3600]}
