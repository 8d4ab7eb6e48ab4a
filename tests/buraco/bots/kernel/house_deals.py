"""Seeded deals under random switches. The tests share them, since the kernel builds tables for each rule set."""

from random import Random

import pytest

from buraco.rules import Deal, play
from tests.buraco.rules.random_play import choose
from tests.buraco.rules.random_rules import random_rules, random_vulnerable

SEEDS = range(8)

_SALT = 6
"""Chosen so that these few seeds try every value of every switch, and openings with both kinds of pile."""

every_seed = pytest.mark.parametrize("seed", SEEDS)


def house_deal(seed, deck=0):
    """The start of a deal. The seed chooses the rules, who is vulnerable and how many play."""
    chance = Random(f"{_SALT}/{seed}")
    mode, vulnerable = random_rules(chance), random_vulnerable(chance)
    cards = tuple(Random(f"{seed}/{deck}").sample(mode.pack, len(mode.pack)))
    return Deal.from_deck(mode, cards, players=4 if seed % 2 else 2, vulnerable=vulnerable)


def random_moves(deal):
    """Each state of a deal that is played at random, with the move that was made."""
    chance = Random(0)
    while not deal.ended:
        move = choose(deal, chance, keenness=0.97)
        yield deal, move
        deal = play(deal, move).deal
