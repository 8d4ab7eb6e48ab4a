"""`buraco arena`."""

import json
import shlex

import pytest

from tests.buraco.commands.running import COMMAND, EAGER, IDLE, answering, buraco, external


def result(*words):
    done = buraco("arena", *words, "--json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_a_player_draws_with_itself_since_each_deck_is_played_from_both_sides():
    figures = result(EAGER, EAGER, "--deals", 2, "--mode", "closed", "--players", 4)
    assert (figures["deals"], figures["win"], figures["margin"]) == (2, 0.5, 0)


def test_the_result_is_from_a_s_side_and_follows_the_seed():
    words = ["--deals", 2, "--mode", "quick", "--seed"]
    ahead, behind, other = (
        result(EAGER, IDLE, *words, 1),
        result(IDLE, EAGER, *words, 1),
        result(EAGER, IDLE, *words, 2),
    )
    assert (ahead["win"], behind["win"]) == (1, 0)
    assert ahead["margin"] == -behind["margin"] != other["margin"]


def test_levels_get_a_report_and_progress():
    done = buraco("arena", "easy", "Medium", "--deals", 2, "--mode", "quick")
    assert done.returncode == 0
    assert done.stdout.startswith("easy against medium: Quick, 2 players, 2 deals of 43 turns on average.")
    assert "2/2" in done.stderr


def test_an_external_bot_is_told_what_the_protocol_lists_and_may_save_it_on_leaving(tmp_path):
    log = tmp_path / "questions.json"
    bot = answering(
        "seen.append(question) or question['legal'][0]", "seen = []", f"json.dump(seen, open({str(log)!r}, 'w'))"
    )
    result(bot, IDLE, "--deals", 2, "--mode", "closed")
    questions = json.loads(log.read_text())
    first = questions[0]
    assert len(first.pop("hand").split()) == 11
    assert first == {
        "mode": "closed",
        "seat": 0,
        "phase": "draw",
        "must_meld": False,
        "melds": [[], []],
        "pot_taken": [False, False],
        "pot_unused": [],
        "hand_sizes": [11, 11],
        "stock_size": 64,
        "pile_size": 0,
        "pots_left": 2,
        "pile": "",
        "history": [],
        "legal": ["draw"],
        "drawn": "",
        "wilds": [[], []],
        "pot_events": [],
        "match": {"length": 1, "deals_played": 0, "scores": [0, 0]},
    }
    assert questions[1]["history"] == [[0, "draw"]]
    assert questions[1]["drawn"] == questions[1]["hand"].split()[-1]
    assert all(bool(asked["drawn"]) <= (asked["phase"] == "play") for asked in questions)
    assert any(asked["drawn"] and asked["history"][-1][1] != "draw" for asked in questions)
    assert {question["seat"] for question in questions} == {0, 1}
    assert {len(question["pile"].split()) for question in questions if question["pile_size"] > 1} == {1}


def test_a_built_in_level_plays_over_the_protocol():
    assert (
        result("exec:" + shlex.join([*COMMAND, "bot", "easy"]), EAGER, "--deals", 2, "--mode", "burraco")["deals"] == 2
    )


@pytest.mark.parametrize(
    ("player", "words"),
    [
        (answering("'take'"), "Player A answered “take” holding"),
        (answering("'hello'"), "'hello' is not a move"),
        (external("import sys, time; print('x' * 5000, end='', flush=True); sys.stdin.read()"), "is not a move"),
        (external("import sys; sys.stdout.buffer.write(b'\\xff\\n')"), "is not a move"),
        (external("raise SystemExit(3)"), "stopped without answering, with exit status 3"),
        ("exec:./no-such-bot", "could not be started"),
        ("exec:'unclosed", "could not be started"),
        ("exec:", "Name the bot's command"),
    ],
    ids=["illegal", "unreadable", "endless", "binary", "crashing", "missing", "misquoted", "unnamed"],
)
def test_a_failing_bot_stops_the_arena(player, words):
    done = buraco("arena", player, "easy", "--deals", 2)
    assert (done.returncode, done.stdout) == (1, "")
    assert words in done.stderr


def test_the_result_does_not_depend_on_the_number_of_processes():
    words = ["medium", EAGER, "--deals", 6, "--mode", "closed-dirty", "--players", 4, "--jobs"]
    assert result(*words, 2) == result(*words, 1)


def test_a_bot_that_fails_in_one_process_stops_them_all():
    done = buraco("arena", answering("'take'"), "easy", "--jobs", 2)
    assert (done.returncode, done.stdout) == (1, "")
    assert "Player A answered “take” holding" in done.stderr


def test_a_silent_bot_is_ended_with_whatever_it_started():
    # A child that lived on would hold standard error open, and this test would time out.
    silent = external("import subprocess, sys; subprocess.run([sys.executable, '-c', 'import time; time.sleep(150)'])")
    done = buraco("arena", silent, "easy", "--timeout", "0.3", "--jobs", 2)
    assert done.returncode == 1
    assert "no answer within 0.3 seconds" in done.stderr


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["easy", "genius"], "“genius” is not a player"),
        (["easy", "easy", "--deals", "3"], "give an even number"),
        (["easy", "easy", "--mode", "canasta"], "'canasta' is not a mode"),
        (["easy", "easy", "--mode", "quick", "--players", "4"], "Quick is played by 2 players"),
        (["easy", "easy", "--timeout", "0"], "above 0"),
        (["easy", "easy", "--jobs", "0"], "processes from 1 to"),
    ],
)
def test_bad_arguments(words, cause):
    done = buraco("arena", *words)
    assert done.returncode == 2
    assert cause in done.stderr
