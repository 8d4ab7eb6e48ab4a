"""`buraco bot`."""

import json

import pytest

from buraco.bots import ask
from buraco.bots.arena import protocol
from buraco.rules import is_legal
from tests.buraco.bots.arena.test_protocol import QUESTION, decisions
from tests.buraco.commands.running import buraco
from tests.buraco.rules.random_play import TABLES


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
        (json.dumps(QUESTION | {"match": {"length": 7}}), "line 2, match.length: A game’s length is 1 to 4 deals"),
        ("x" * 1_000_001, "line 2: A question has at most 1000000 bytes"),
        (json.dumps(QUESTION | {"hand": "5x"}), "line 2, hand: '5x' is not a card"),
    ],
    ids=["broken", "deep", "bad length", "long", "bad card"],
)
def test_a_broken_question_stops_the_bot_after_the_good_ones(line, words):
    done = buraco("bot", "easy", stdin=f"{json.dumps(QUESTION)}\n{line}\n")
    assert (done.returncode, len(done.stdout.splitlines())) == (2, 1)
    assert words in done.stderr
