"""The trained networks do what they are there for."""

from collections import Counter

import numpy as np
import pytest

from benchmarks.self_play import SelfPlay
from buraco.bots import Budget, Searcher
from buraco.bots.kernel.engine.rulebook import CODES
from buraco.bots.search.knowledge import Knowledge
from buraco.bots.search.simulation import Simulator
from buraco.bots.search.weights import kind_of, rules_of_thumb, tuned_weights
from buraco.rules import JOKER, MODES
from tests.buraco.bots.support import decisions, position, turn

UNTHINKING = Searcher(Budget(playouts=0))
TABLES = [(MODES[key], players) for key in ("open", "closed", "burraco") for players in (2, 4)]

classic_tables = pytest.mark.parametrize(("mode", "players"), TABLES, ids=str)


@classic_tables
def test_the_policy_beats_its_own_rules_of_thumb(mode, players):
    uncorrected = rules_of_thumb(kind_of(mode, players))
    assert SelfPlay(mode, players, seed=5).edge(tuned_weights(mode, players), uncorrected, decks=500) > 0.05


@pytest.mark.parametrize(("mode", "players"), TABLES[2:], ids=str)
def test_a_forecast_is_near_what_whole_play_outs_find_where_sets_are_allowed(mode, players):
    questions = [question for _deal, question, _move in decisions(UNTHINKING, mode, players)]
    errors = []
    for question in questions[:: len(questions) // 8]:
        simulator = Simulator(Knowledge.behind(question), seed=0)
        errors.append(simulator.forecasts([()], 100, horizon=2).mean() - simulator.values([()], 200).mean())
    assert np.abs(errors).mean() < 0.08


@classic_tables
def test_the_cards_that_a_seat_really_holds_are_dealt_to_it_more_readily_than_others(mode, players):
    ratios = []
    for deal, question, _move in list(decisions(UNTHINKING, mode, players))[::5]:
        knowledge = Knowledge.behind(question)
        seat = (deal.turn + 1) % players
        readiness = 256 - Simulator(knowledge, seed=0).unseen.doubts[seat].astype(int)
        usual = np.mean([readiness[CODES[card]] for card in knowledge.unseen if card is not JOKER])
        hidden = Counter(deal.hands[seat]) - Counter(knowledge.shown[seat])
        ratios += [readiness[CODES[card]] / usual for card in hidden.elements() if card is not JOKER]
    assert np.mean(ratios) > 1.05


def test_the_search_finds_a_way_out_that_the_first_natural_addition_would_bar():
    ours = ["3s 3s 3h 3h 3c 3d 2d", "4h 4c 4h 4s", "JK Js Qs Ks", "9c 9d 2h"]
    deal = position("burraco", "8s 9s 2c JK", ours=ours, pot_taken=[True, True])
    after, moves = turn("hard", deal)
    assert after.ended, moves
