"""Seeded deals and set positions for the computer players."""

import random
from dataclasses import replace

import pytest

from buraco.bots import LEVELS, ask, play_turn
from buraco.rules import MODES, Deal, from_position, play, with_switches

TABLES = [(mode, players) for mode in MODES.values() for players in mode.table_sizes]

every_table = pytest.mark.parametrize(
    ("mode", "players"), TABLES, ids=[f"{mode.key}-{players}" for mode, players in TABLES]
)
both_levels = pytest.mark.parametrize("level", ["easy", "medium"])

_STOCK = " ".join(rank + suit for suit in "cd" for rank in "3456789TJQKA")
_OTHER_HAND = "Ah Ah Kh Qh Jh Th"
POT = "3d 4c 7d 9d Qc"


def decisions(level, mode, players, seed=0, vulnerable=(False, False)):
    """Play a whole deal, giving each state with its question and the answer of the level, or of any bot."""
    deck = list(mode.pack)
    random.Random(f"{seed}/{mode.key}/{players}").shuffle(deck)
    deal, history = Deal.from_deck(mode, tuple(deck), players, vulnerable=vulnerable), []
    while not deal.ended:
        question = ask(deal, history)
        move = LEVELS.get(level, level)(question)
        yield deal, question, move
        history.append((deal.turn, move))
        deal = play(deal, move).deal


def position(mode, hand, *, ours=(), theirs=(), rules=None, vulnerable=(False, False), **more):
    """Seat 0 has drawn and the stock is long, unless `more` says otherwise."""
    values = {"hands": [hand, _OTHER_HAND], "melds": [list(ours), list(theirs)], "stock": _STOCK, "phase": "play"}
    return from_position(with_switches(MODES[mode], rules or {}), values | more, vulnerable)


def turn(level, deal, history=()):
    """The deal after the level's turn, and its moves as text."""
    after, moves = play_turn(deal, history, LEVELS[level])
    return after, [str(move) for move in moves]


def redealt(deal, shuffler):
    """The deal with the cards that the mover cannot see shuffled among their places."""
    others = [hand for seat, hand in enumerate(deal.hands) if seat != deal.turn]
    hidden = [card for cards in (*others, *deal.pots, deal.stock) for card in cards]
    shuffler.shuffle(hidden)

    def like(cards):
        return tuple(hidden.pop() for _card in cards)

    hands = tuple(hand if seat == deal.turn else like(hand) for seat, hand in enumerate(deal.hands))
    return replace(deal, hands=hands, pots=tuple(map(like, deal.pots)), stock=like(deal.stock))
