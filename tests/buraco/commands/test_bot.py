"""`buraco bot`, and the protocol that it reads."""

import json

import pytest

from buraco.bots import ask
from buraco.bots.arena import protocol
from buraco.rules import RecordError, is_legal
from tests.buraco.commands.running import buraco
from tests.buraco.rules.random_play import TABLES, every_table, random_game
from tests.buraco.rules.set_up import position

QUESTION = protocol.to_json(ask(position("open", "5s 9d Kd", ours=["5h 6h 7h"])))


def decisions(key, players, every):
    steps = random_game(key, players, 0).steps
    history = [(step.before.turn, step.move) for step in steps]
    return [(steps[index].before, history[:index]) for index in range(0, len(steps), every)]


@every_table
def test_a_question_reads_back_as_it_was_asked(key, players):
    for deal, history in decisions(key, players, 5):
        question = ask(deal, history)
        assert protocol.from_json(json.loads(json.dumps(protocol.to_json(question)))) == question


@pytest.mark.parametrize(
    ("sent", "read"),
    [
        ("2h 3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh Ah", "2h 3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh Ah"),
        ("7h 5h 6h", "5h 6h 7h"),
        ("Qh Kh Ah 2d", "2d Qh Kh Ah"),
    ],
)
def test_a_meld_keeps_its_order_where_that_is_valid(sent, read):
    assert str(protocol.from_json(QUESTION | {"melds": [[sent], []]}).view.melds[0][0]) == read


@pytest.mark.parametrize("move", ["draw", "discard Ac", "add 1 5s", "add 0 5s", "meld 5s 9d Kd"])
def test_a_listed_move_must_fit_the_question(move):
    with pytest.raises(RecordError, match=r"legal\[1\]: .* does not fit"):
        protocol.from_json(QUESTION | {"legal": ["discard 5s", move]})


def test_a_listed_take_must_fit_the_mode_s_pile():
    with pytest.raises(RecordError, match="does not fit"):
        protocol.from_json(QUESTION | {"mode": "closed", "phase": "draw", "pile": "7s", "legal": ["draw", "take"]})


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_one_process_answers_legally_about_any_deal_in_any_order(level):
    asked = [decision for table in TABLES for decision in decisions(*table, 41)][::-1]
    lines = [json.dumps(protocol.to_json(ask(deal, history)) | {"new_key": 1}) for deal, history in asked]
    done = buraco("bot", level, stdin="\ufeff" + "\r\n\r\n".join(lines))
    assert (done.returncode, done.stderr) == (0, "")
    for (deal, _history), answer in zip(asked, done.stdout.splitlines(), strict=True):
        assert is_legal(deal, answer)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("{oops", "line 2, column 2: A question is one JSON object on one line."),
        ("[" * 100_000, "line 2: A question is one JSON object"),
        (json.dumps(QUESTION | {"match": {"length": 7}}), "line 2, match.length: A game's length is one of 1, 2"),
        ("x" * 1_000_001, "line 2: A question has at most 1000000 bytes"),
        (json.dumps(QUESTION | {"hand": "5x"}), "line 2, hand: '5x' is not a card"),
    ],
    ids=["broken", "deep", "bad length", "long", "bad card"],
)
def test_a_broken_question_stops_the_bot_after_the_good_ones(line, words):
    done = buraco("bot", "easy", stdin=f"{json.dumps(QUESTION)}\n{line}\n")
    assert (done.returncode, len(done.stdout.splitlines())) == (2, 1)
    assert words in done.stderr
