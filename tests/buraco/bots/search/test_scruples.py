"""Plays that look foolish are made only on clear evidence."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from buraco.bots import LEVELS, Searcher, ask
from buraco.bots.arena import protocol
from buraco.bots.search.encoding import to_steps
from buraco.bots.search.knowledge import Knowledge
from buraco.bots.search.scruples import proof_needed
from buraco.bots.search.simulation import Simulator
from buraco.rules import parse_move
from tests.buraco.bots.support import position, turn

FOOLISH = [json.loads(line) for line in (Path(__file__).parent / "cases" / "foolish.jsonl").read_text().splitlines()]
"""Questions, each with a `bad` move that the first edition made, and `why` it is bad."""

both_levels = pytest.mark.parametrize("level", ["hard", "expert"])


@both_levels
@pytest.mark.parametrize("case", FOOLISH, ids=[case["bad"] for case in FOOLISH])
def test_a_foolish_move_is_not_made_whatever_the_samples(level, case):
    question = protocol.from_json(case)
    for seed in range(3):
        move = Searcher(replace(LEVELS[level].budget, seed=seed))(question)
        assert str(move) != case["bad"], case["why"]


@pytest.mark.parametrize(
    ("moves", "needs_proof"),
    [
        (["discard 9h"], True),
        (["discard Kd"], False),
        (["add 0 JK", "discard Kd"], True),
        (["add 1 JK", "discard Kd"], False),
        (["add 1 9c", "add 1 JK", "discard Kd"], True),
        (["add 2 Kd", "add 1 9c", "discard 9h"], False),
    ],
    ids=["feeds", "safe", "dirties-six", "dirties-five", "dirties-new-six", "feeds-with-no-safe-card"],
)
def test_which_plans_need_proof(moves, needs_proof):
    ours = ["3s 4s 5s 6s 7s 8s", "4c 5c 6c 7c 8c", "Td Jd Qd"]
    question = ask(position("burraco", "9h Kd 9c JK", ours=ours, theirs=["6h 7h 8h"]))
    simulator = Simulator(Knowledge.behind(question), seed=0)
    assert bool(proof_needed(to_steps(map(parse_move, moves), question.view), simulator)) is needs_proof


@both_levels
def test_a_clean_six_is_dirtied_where_that_closes_and_wins(level):
    hands = ["JK Kd", "Ah Ah Kh Qh Jh Th 3h 3h 6h 7h Ks"]
    deal = position("burraco", "", hands=hands, ours=["3s 4s 5s 6s 7s 8s"], pot_taken=[True, True])
    after, moves = turn(level, deal)
    assert after.ended, moves
