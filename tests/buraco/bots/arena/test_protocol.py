"""The bot protocol: a question as JSON, and back."""

import json

import pytest

from buraco.bots import ask
from buraco.bots.arena import protocol
from buraco.rules import RecordError
from tests.buraco.rules.random_play import every_table, random_game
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
