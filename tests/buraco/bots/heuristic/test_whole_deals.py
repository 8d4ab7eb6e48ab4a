"""What holds of every decision, in every mode and at every table size."""

import json
import os
import random
import subprocess
import sys
from itertools import islice

from buraco.bots import LEVELS, ask
from buraco.bots.arena import protocol
from buraco.rules import MODES, Action
from buraco.rules.turns import MOST_IDLE_TAKES
from tests.buraco.bots.support import both_levels, decisions, every_table, redealt

MOST_MOVES = 1000


@both_levels
@every_table
def test_a_deal_is_played_to_its_end_with_legal_moves(level, mode, players):
    played = list(islice(decisions(level, mode, players), MOST_MOVES))
    assert len(played) < MOST_MOVES
    assert all(move in question.legal for _deal, question, move in played)
    assert all(deal.idle_takes < MOST_IDLE_TAKES for deal, _question, _move in played)
    assert {deal.side for deal, _question, move in played if move.action in (Action.MELD, Action.TAKE_MELD)} == {0, 1}


@both_levels
@every_table
def test_the_protocol_carries_all_that_a_decision_needs(level, mode, players):
    for _deal, question, move in decisions(level, mode, players, seed=1):
        line = json.dumps(protocol.to_json(question))
        assert LEVELS[level](protocol.from_json(json.loads(line))) == move, line


@both_levels
@every_table
def test_hidden_cards_never_change_a_decision(level, mode, players):
    shuffler = random.Random(0)
    for deal, question, move in decisions(level, mode, players, seed=2):
        assert LEVELS[level](ask(redealt(deal, shuffler), question.history)) == move


@both_levels
def test_another_process_gives_the_same_answers(level):
    played = [step for key in ("open", "closed", "quick") for step in islice(decisions(level, MODES[key], 2), 80)]
    lines = "".join(json.dumps(protocol.to_json(question)) + "\n" for _deal, question, _move in played)
    program = f"import argparse, buraco.commands.bot as bot; bot.run(argparse.Namespace(level={level!r}))"
    environment = os.environ | {"PYTHONHASHSEED": "12345"}
    answers = subprocess.check_output([sys.executable, "-c", program], input=lines, text=True, env=environment)
    assert answers.splitlines() == [str(move) for _deal, _question, move in played]
