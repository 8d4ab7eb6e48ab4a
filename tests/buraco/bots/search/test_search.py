"""What the search knows, and what holds of its every decision."""

import json
import random
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from itertools import islice
from statistics import fmean

import pytest

from buraco.bots import LEVELS, Budget, Match, Searcher, ask
from buraco.bots.arena import protocol
from buraco.bots.arena.duels import Summary, duel
from buraco.bots.search.choosing import best_moves
from buraco.bots.search.knowledge import Knowledge
from buraco.bots.search.plans import Planner
from buraco.bots.search.race import race
from buraco.bots.search.simulation import Simulator
from buraco.rules import MODES, EventKind, Length, RecordError, parse_move, play
from tests.buraco.bots.support import decisions, every_table, position, redealt
from tests.buraco.commands.running import buraco
from tests.buraco.rules.random_play import random_game

BRIEF = Searcher(Budget(playouts=100))
ADDED_KEYS = {"pot_unused", "drawn", "wilds", "pot_events", "match"}


def knowledge_of(deal, history=()):
    question = ask(deal, history)
    return Knowledge.of(question.view, question.history, question.match)


@every_table
def test_a_decision_is_legal_and_depends_on_neither_hidden_cards_nor_earlier_questions(mode, players):
    shuffler, played = random.Random(0), list(islice(decisions(BRIEF, mode, players), 120))
    assert all(move in question.legal for _deal, question, move in played)
    for deal, question, move in shuffler.sample(played, 10):
        best_moves.cache_clear()
        assert BRIEF(ask(redealt(deal, shuffler), question.history)) == move


@every_table
def test_what_a_seat_remembers_is_true_and_complete(mode, players):
    history, events, before = [], [], None
    for step in random_game(mode.key, players, 0).steps:
        deal, known = step.before, knowledge_of(step.before, history)
        assert (known.pile, known.idle_takes, known.stock_size) == (deal.pile, deal.idle_takes, len(deal.stock))
        assert all(Counter(shown) <= Counter(hand) for shown, hand in zip(known.shown, deal.hands, strict=True))
        if history and history[-1][1].action.startswith("take") and len(before.pile) > 1:
            assert Counter(before.pile[:-1]) - Counter(history[-1][1].cards) <= Counter(known.shown[deal.turn])
        pots = (EventKind.PICKED_UP_POT, EventKind.POT_BECAME_STOCK)
        events += [
            {"kind": event.kind, "move": len(history), "seat": event.seat}
            for event in play(deal, step.move).events
            if event.kind in pots
        ]
        history.append((deal.turn, step.move))
        before = deal
    assert protocol.to_json(replace(ask(deal), history=history))["pot_events"] == events


def test_a_card_that_was_seen_to_be_picked_up_is_in_that_hand_in_every_sample():
    deal, history = position("open", "5s 9d Kd 4c"), []
    for move in ("discard 5s", "take", "discard Ah"):
        history.append((deal.turn, parse_move(move)))
        deal = play(deal, move).deal
    known = knowledge_of(deal, history)
    assert (known.shown[1], known.unseen.count("5s"), known.missing) == (("5s",), 1, [0, 5])


def test_searching_beats_the_rules_of_thumb():
    tables = [(MODES[key], 4) for key in ("open-dirty", "closed-dirty")]
    duels = (duel((LEVELS["hard"], LEVELS["easy"]), mode, players=players, decks=2) for mode, players in tables)
    assert fmean(Summary.of(list(outcomes)).win for outcomes in duels) > 0.7


def test_the_count_of_play_outs_and_the_time_cap_each_end_a_search():
    _draw, (deal, question, _move) = islice(decisions("medium", MODES["burraco"], 4), 2)
    known = knowledge_of(deal, question.history)

    def spent(budget):
        simulator = Simulator(known, budget.seed, budget.seconds)
        race(Planner(simulator).plans(8), simulator, budget)
        return simulator.spent

    assert 200 < spent(Budget(playouts=400)) < 500
    assert spent(Budget(playouts=100_000, seconds=1e-9)) < 500 < spent(Budget(playouts=100_000))


def test_the_seed_chooses_the_samples():
    known = knowledge_of(position("open", "4s 9h Ks 7c Qd 5d"))
    first, again, other = (Simulator(known, seed).scores([()], 20).tolist() for seed in (1, 1, 2))
    assert first == again != other


def test_another_process_gives_the_same_answers_from_the_first_keys_of_the_protocol_in_any_order():
    played = list(islice(decisions("hard", MODES["closed"], 2), 20))[::-1]
    lines = [
        json.dumps({key: value for key, value in protocol.to_json(question).items() if key not in ADDED_KEYS})
        for _deal, question, _move in played
    ]
    done = buraco("bot", "hard", stdin="\n".join(lines), PYTHONHASHSEED="12345")
    assert done.stdout.splitlines() == [str(move) for _deal, _question, move in played]


def test_the_protocol_says_where_wilds_stand_and_carries_the_match():
    question = ask(position("closed", "5s 9d", ours=["5h JK 7h", "Kc Kd 2s"]), match=Match(Length(2005), 1, (-35, 610)))
    sent = json.loads(json.dumps(protocol.to_json(question)))
    assert sent["wilds"] == [[[{"index": 1, "stands_for": "6h"}], [{"index": 2, "stands_for": None}]], []]
    assert protocol.from_json(sent) == question


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"pile": "5s 5s", "pile_size": 2}, "too few copies of 5s"),
        ({"hand_sizes": [3, 500]}, "too few cards"),
        ({"pile": "7c", "pile_size": 500}, "too few cards"),
        ({"hand_sizes": [9, 6]}, "do not fit"),
        ({"pots_left": 3}, "do not fit"),
    ],
)
def test_a_question_that_no_deal_could_give_never_reaches_the_kernel(change, words):
    question = protocol.from_json(protocol.to_json(ask(position("open", "5s 9d Kd"))) | change)
    with pytest.raises(RecordError, match=words):
        BRIEF(question)


def test_the_levels_can_be_imported_without_the_kernel():
    code = "import sys, buraco_site.cli; print('numba' in sys.modules, 'numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["False", "False"]
