"""The trained networks do what they are there for."""

import random
from collections import Counter

import numpy as np
import pytest

from benchmarks.self_play import SelfPlay
from buraco.bots import Budget, Searcher, play_turn
from buraco.bots.kernel.dealing import settle_guesses
from buraco.bots.kernel.engine.rulebook import BY_CODE
from buraco.bots.search.knowledge import Knowledge
from buraco.bots.search.simulation import Simulator
from buraco.bots.search.weights import kind_of, rules_of_thumb, tuned_weights
from buraco.rules import MODES
from tests.buraco.bots.support import decisions, position, turn

UNTHINKING = Searcher(Budget(playouts=0))
TABLES = [(MODES[key], players) for key in ("open", "closed", "burraco") for players in (2, 4)]

classic_tables = pytest.mark.parametrize(("mode", "players"), TABLES, ids=str)


@classic_tables
def test_the_policy_beats_its_own_rules_of_thumb(mode, players):
    uncorrected = rules_of_thumb(kind_of(mode, players))
    assert SelfPlay(mode, players, seed=5).edge(tuned_weights(mode, players), uncorrected, decks=500) > 0.05


@classic_tables
def test_a_forecast_is_near_what_whole_play_outs_find(mode, players):
    questions = [question for _deal, question, _move in decisions(UNTHINKING, mode, players)]
    errors = []
    for question in questions[:: len(questions) // 8]:
        simulator = Simulator(Knowledge.behind(question), seed=0)
        errors.append(simulator.forecasts([()], 100, horizon=2).mean() - simulator.values([()], 200).mean())
    assert np.abs(errors).mean() < 0.08


def guessed_hands(knowledge, seat, samples):
    """The seat's hand in each of some samples."""
    simulator = Simulator(knowledge, seed=0)
    sample = simulator.sample
    for _sample in range(samples):
        settle_guesses(sample, simulator.known, simulator.unseen, simulator.rules, simulator.weights.networks)
        masks = sample.once[seat], sample.twice[seat]
        yield Counter(card for mask in masks for code, card in BY_CODE.items() if mask >> code & 1)


@classic_tables
def test_the_cards_that_a_seat_really_holds_are_dealt_to_it_more_often_than_others(mode, players):
    found = by_luck = 0
    for deal, question, _move in list(decisions(UNTHINKING, mode, players))[::5]:
        knowledge = Knowledge.behind(question)
        seat = (deal.turn + 1) % players
        shown, unseen = Counter(knowledge.shown[seat]), Counter(knowledge.unseen)
        hidden = Counter(deal.hands[seat]) - shown
        for hand in guessed_hands(knowledge, seat, 20):
            found += sum((hand - shown)[card] for card in hidden)
            by_luck += hidden.total() * sum(unseen[card] for card in hidden) / unseen.total()
    assert found > 1.05 * by_luck


@pytest.mark.parametrize("key", ["closed-dirty", "burraco"])
def test_a_guessed_hand_has_kept_its_pairs_as_a_real_one_has(key):
    def pairs(hand):
        return list(Counter(card.rank for card in hand if not card.can_be_wild).values()).count(2)

    chance, real, guessed, random_ones = random.Random(0), 0, 0, 0
    for seed in range(6):
        for deal, question, _move in list(decisions(UNTHINKING, MODES[key], 4, seed))[10::3]:
            knowledge, seat = Knowledge.behind(question), (deal.turn + 1) % 4
            real += pairs(deal.hands[seat])
            guessed += pairs(next(guessed_hands(knowledge, seat, 1)).elements())
            random_ones += pairs([*knowledge.shown[seat], *chance.sample(knowledge.unseen, knowledge.missing[seat])])
    assert abs(guessed - real) < (real - random_ones) / 2


def test_the_policy_melds_a_card_that_fits_the_table_where_only_that_lets_it_close():
    ours = ["3s 3s 3h 3h 3c 3d 2d", "Ks Ks Kd", "9h Th Jh"]
    deal = position("burraco", "Qh Qc Qs 5d", ours=ours, pot_taken=[True, True])
    after, moves = play_turn(deal, (), UNTHINKING)
    assert after.ended, moves


def test_the_search_finds_a_way_out_that_the_first_natural_addition_would_bar():
    ours = ["3s 3s 3h 3h 3c 3d 2d", "4h 4c 4h 4s", "JK Js Qs Ks", "9c 9d 2h"]
    deal = position("burraco", "8s 9s 2c JK", ours=ours, pot_taken=[True, True])
    after, moves = turn("hard", deal)
    assert after.ended, moves
