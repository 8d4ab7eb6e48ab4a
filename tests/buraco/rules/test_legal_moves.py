"""`legal_moves` against trying every elementary move."""

import random
from itertools import combinations

import pytest

from buraco.rules import MODES, Action, Move, Phase, is_legal, legal_moves
from tests.buraco.rules.random_play import every_table, steps
from tests.buraco.rules.set_up import position


def by_brute_force(deal):
    def tried(action, size, meld=None):
        moves = [Move(action, cards, meld) for cards in set(combinations(sorted(deal.hand), size))]
        return [move for move in moves if is_legal(deal, move)]

    found = tried(Action.DRAW, 0) + tried(Action.TAKE, 0) + tried(Action.TAKE_MELD, 2)
    found += tried(Action.MELD, 3) + tried(Action.DISCARD, 1)
    for number in range(len(deal.melds[deal.side])):
        found += tried(Action.ADD, 1, number)
        found += next(filter(None, (tried(Action.TAKE_ADD, size, number) for size in range(3))), [])
    return found


def spelt(moves):
    return sorted(str(Move(move.action, tuple(sorted(move.cards)), move.meld)) for move in moves)


@every_table
def test_it_lists_every_elementary_move_once(key, players):
    rng = random.Random(0)
    deals = [step.before for step in steps(key, players)]
    short = [deal for deal in deals if len(deal.hand) <= 4 and deal.phase is Phase.PLAY]
    for deal in rng.sample([deal for deal in deals if len(deal.hand) <= 13], 24) + short[:40]:
        assert spelt(legal_moves(deal)) == spelt(by_brute_force(deal))


@pytest.mark.parametrize("key", [key for key, mode in MODES.items() if mode.jokers])
def test_it_agrees_on_a_hand_of_aces_and_wilds(key):
    hand = "As As Ks Qs 2s 2s 3s 4s 2h Ah JK JK"
    ours = ["7d 7c 7h"] if key == "quick" else ["5s 6s 7s", "Ts Js Qs"]
    for phase, top in [("play", ""), *(("draw", card) for card in ("Ks", "3s", "2h", "JK", "Ah", "9s"))]:
        deal = position(key, hand, ours=ours, stock="4d 5d", phase=phase, pile=top)
        assert spelt(legal_moves(deal)) == spelt(by_brute_force(deal))


def test_a_closed_take_lists_only_the_fewest_hand_cards():
    deal = position("closed-wtcc", "Th Qh 2c 4d", ours=["7h 8h 9h"], pile="4c Jh", phase="draw")
    assert spelt(move for move in legal_moves(deal) if move.meld == 0) == ["take add 0 2c", "take add 0 Th"]
