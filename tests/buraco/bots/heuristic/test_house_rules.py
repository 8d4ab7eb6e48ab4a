"""The rules of thumb, the memory and the protocol under house rules."""

import json
import random

import pytest

from buraco.bots import LEVELS, Match, ask
from buraco.bots.arena import protocol
from buraco.bots.memory import remember
from buraco.rules import MODES, RULE_SETS, Action, Deal, Length, parse_cards, parse_move, play, view, with_switches
from tests.buraco.bots.support import both_levels, decisions, position, turn
from tests.buraco.rules.random_play import HOUSE_SEEDS, house_game
from tests.buraco.rules.random_rules import random_rules
from tests.buraco.rules.set_up import CLEAN_RUN
from tests.buraco.rules.small_deals import small_deals, without

RULES = [named.mode for named in RULE_SETS.values()] + [random_rules(random.Random(seed)) for seed in range(9)]
OPENING = {"rules": {"opening": 75}, "vulnerable": (True, False)}


def sent(question):
    return protocol.from_json(json.loads(json.dumps(protocol.to_json(question))))


@both_levels
def test_whole_deals_are_played_with_listed_moves(level):
    for seed, mode in enumerate(RULES):
        played = list(decisions(level, mode, 4 if seed % 2 else 2, seed, vulnerable=(True, True)))
        assert all(move in question.legal for _deal, question, move in played)
        assert all(played[-1][0].melds)
        assert all(LEVELS[level](sent(question)) == move for _deal, question, move in played[::15])


@both_levels
def test_a_turn_is_finished_from_any_tight_corner(level):
    for deal in small_deals(300, most_cards=5):
        after, _moves = turn(level, deal)
        assert after.ended or after.turn == 1


@both_levels
def test_it_opens_when_it_can(level):
    _after, moves = turn(level, position("closed", "As Ad Ac Ks Kd Kc 4h 9s 7s", **OPENING))
    assert moves[0] == "meld As Ac Ad + Ks Kc Kd"


@both_levels
def test_it_opens_with_a_closed_pile(level):
    _after, moves = turn(level, position("closed", "As Ad Ks Kd Kc 4h 9s", pile="7s Ac", phase="draw", **OPENING))
    assert moves[0] == "take meld As Ad + Ks Kc Kd"


@both_levels
def test_it_makes_the_least_harmful_meld_that_it_owes(level):
    ours = [CLEAN_RUN, "9s Ts Js"]
    _after, moves = turn(level, position("open", "2d 4s 7c Kd", ours=ours, rules={"pile": "open-meld"}, must_meld=True))
    assert moves[0] == "add 1 2d"


def test_medium_closes_on_the_plain_card_where_a_wild_may_not():
    deal = position("burraco", "Th JK", ours=[CLEAN_RUN, "9s Ts Js"], rules={"close_on_wild": False})
    after, moves = turn("medium", deal)
    assert (after.ended, moves[-1]) == ("closed", "discard Th")


@pytest.mark.parametrize(("stock_end", "spends_wild"), [("refill", False), ("stop", True), ("two-left", True)])
def test_medium_knows_its_last_turn(stock_end, spends_wild):
    stock = "3c 4c 5c" if stock_end == "two-left" else "3c"
    pots = ["3d 4d 5d", "6d 7d 8d"]
    deal = position("closed", "JK 4s 9d Kc", ours=["9s Ts Js"], stock=stock, pots=pots, rules={"stock_end": stock_end})
    assert ("add 0 JK" in turn("medium", deal)[1]) == spends_wild


def test_the_memory_and_the_protocol_follow_any_deal():
    for seed in HOUSE_SEEDS:
        steps = house_game(seed).steps
        history = [(step.before.turn, step.move) for step in steps]
        for index in range(seed % 7, len(steps), 45):
            deal = steps[index].before
            question = ask(deal, history[:index], Match(Length(1500)))
            assert not any(move.more_melds for _seat, move in question.history)
            assert remember(question.view, question.history).explains(question.view)
            assert remember(question.view, history[:index]).explains(question.view)
            assert len(deal.hand) == 1 or sent(question) == question


def test_a_question_names_the_bar_that_its_moves_cannot_show():
    deal = position("open", "5s 6s 7s 9d", rules={"pile": "open-meld"}, pile="Kc", phase="draw")
    question = ask(play(deal, "take").deal)
    assert {move.action for move in question.legal} == {Action.MELD}
    assert (sent(question).view.must_meld, sent(question).view.barred) == (True, "Kc")


def test_the_memory_finds_an_up_card_that_was_melded_at_once():
    mode = with_switches(MODES["closed"], {"up_card": True})
    hand, up_card = parse_cards("5s 6s 4s"), parse_cards("7s")
    rest = without(mode.pack, hand + up_card)
    deal = Deal.from_deck(mode, hand + rest[:41] + up_card + rest[41:])
    history = [(0, parse_move(text)) for text in ("take meld 5s 6s", "add 0 4s")]
    for _seat, move in history:
        deal = play(deal, move).deal
    assert remember(view(deal, 0), history).explains(view(deal, 0))
    assert str(remember(view(deal, 0), history, moves=1).melds[0][0]) == "5s 6s 7s"
