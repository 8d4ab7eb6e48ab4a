"""The search under house rules."""

import json
from dataclasses import replace
from itertools import product

import pytest

from buraco.bots import Budget, Searcher, ask
from buraco.bots.arena import protocol
from buraco.bots.arena.duels import seeded_deck
from buraco.bots.questions import up_card_of
from buraco.bots.search.encoding import to_moves
from buraco.bots.search.knowledge import Knowledge
from buraco.bots.search.plans import Planner
from buraco.bots.search.scouting import Variants
from buraco.bots.search.simulation import Simulator
from buraco.bots.search.weights import NETWORKS_FOLDER, WEIGHTS_FILE, kind_of, networks_file
from buraco.rules import (
    MODES,
    RULE_SETS,
    SWITCHES,
    Action,
    Deal,
    Ending,
    Phase,
    Record,
    legal_moves,
    parse_move,
    play,
    with_switches,
)
from tests.buraco.bots.kernel.house_deals import every_seed, house_deal, random_moves
from tests.buraco.bots.support import position, turn

BRIEF = Searcher(Budget(playouts=20))
EVERY_SO_MANY = 7
VULNERABLE = {"rules": {"opening": 75}, "vulnerable": (True, False)}


@every_seed
def test_a_whole_deal_is_played_legally(seed):
    deal, history = house_deal(seed), []
    while not deal.ended:
        move = BRIEF(ask(deal, history))
        history.append((deal.turn, move))
        deal = play(deal, move).deal
    assert any(deal.melds)


@every_seed
def test_a_random_deal_s_decisions_have_plans_and_all_are_legal(seed):
    played = list(random_moves(house_deal(seed)))
    history = [(deal.turn, move) for deal, move in played]
    for index in range(0, len(played), EVERY_SO_MANY):
        deal, _move = played[index]
        question = ask(deal, history[:index])
        plans = Planner(Simulator(Knowledge.behind(question), seed=0)).plans(8)
        assert plans
        for plan in plans:
            moves = tuple(map(str, to_moves(plan.steps, question.view)))
            assert moves
            assert Record(deal, moves).replay().refused is None, moves


@every_seed
def test_every_variation_of_a_turn_is_legal(seed):
    deals = (deal for deal, _move in random_moves(replace(house_deal(seed), vulnerable=(False, False))))
    playing = [deal for deal in deals if deal.phase is Phase.PLAY]
    tried = 0
    for deal in playing[::EVERY_SO_MANY]:
        simulator = Simulator(Knowledge.behind(ask(deal)), seed=0)
        for steps in Variants(simulator).new_ones(Planner(simulator).policy_melding())[::EVERY_SO_MANY]:
            moves = tuple(map(str, to_moves(steps, simulator.knowledge.view)))
            assert Record(deal, moves).replay().refused is None, moves
            tried += 1
    assert tried


def test_the_up_card_is_remembered_in_the_hand_that_took_it():
    mode = RULE_SETS["italiano"].mode
    start = Deal.from_deck(mode, seeded_deck(mode, 0, 0))
    (up_card,) = start.pile
    taken = play(start, "take").deal
    discard = next(move for move in legal_moves(taken) if move.action is Action.DISCARD and up_card not in move.cards)
    asked = ask(play(taken, discard).deal, [(0, parse_move("take")), (0, discard)], up_card=up_card_of(start))
    question = protocol.from_json(json.loads(json.dumps(protocol.to_json(asked))))
    assert Knowledge.behind(question).shown[0] == (up_card,)


def test_every_kind_of_rule_set_has_weights():
    traits = product(SWITCHES["pile"].values, SWITCHES["closing_run"].values, ("", "A3456789TJQK"))
    modes = [
        with_switches(MODES["open"], {"pile": pile, "closing_run": closing_run, "sets": sets})
        for pile, closing_run, sets in traits
    ]
    kinds = {kind_of(mode, players) for mode in (*modes, *MODES.values()) for players in mode.table_sizes}
    assert kinds == json.loads(WEIGHTS_FILE.read_text()).keys()
    files = {networks_file(kind_of(mode, players)) for mode in modes for players in mode.table_sizes}
    assert files == set(NETWORKS_FOLDER.iterdir())


def test_an_opening_lays_several_melds_at_once():
    _after, moves = turn("hard", position("closed", "Ac As Ad Ks Kc Kd 4d 9d", stock="", **VULNERABLE))
    assert moves[0] in ("meld As Ac Ad + Ks Kc Kd", "meld Ks Kc Kd + As Ac Ad")


def test_a_closed_pile_is_taken_with_an_opening():
    pile = "Kh 3s 4s 5s Ad"
    deal = position("closed", "Ac As Ks Kc Kd 6s", stock="3c", phase="draw", pile=pile, **VULNERABLE)
    _after, moves = turn("hard", deal)
    assert moves[0].startswith("take meld As Ac + K")


def test_a_wild_is_melded_so_that_a_plain_card_can_close():
    ours = ["3s 4s 5s 6s 7s 8s 9s", "4h 5h 6h"]
    deal = position("burraco", "Ts JK", ours=ours, pot_taken=[True, True], rules={"close_on_wild": False})
    after, moves = turn("hard", deal)
    assert (after.ended, moves[-1]) == (Ending.CLOSED, "discard Ts")


def test_a_poor_meld_is_made_where_the_pile_obliges_one():
    deal = position("burraco", "5s 7s JK Kd 9h", must_meld=True, rules={"pile": "open-meld"})
    _after, moves = turn("hard", deal)
    assert moves[0] == "meld 5s 7s JK"


@pytest.mark.parametrize(("stock_end", "stock"), [("stop", ""), ("two-left", "3c 4c")])
def test_points_are_shed_on_the_last_turn_though_the_pots_are_left(stock_end, stock):
    pots = ["3d 4d 5d 6d 8d 9d Td Jd Qd Kd Ad"]
    deal = position("open", "Qs Ks 2c As 4h 7d Kc", stock=stock, pots=pots, rules={"stock_end": stock_end})
    after, moves = turn("hard", deal)
    assert (after.ended, sorted(after.hands[0])) == (Ending.STOCK, ["4h", "7d"]), moves
