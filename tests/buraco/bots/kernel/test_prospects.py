"""What the networks are told of a hand's prospects."""

import random

from buraco.bots.kernel.engine.rulebook import CODES
from buraco.bots.kernel.jit import entry_point
from buraco.bots.kernel.networks.prospects import Promise, promise
from buraco.rules.cards import ACE, HIGH_ACE, SUITS, card_at
from buraco.rules.melds import RUN_LENGTH

RUNS = [
    {card_at(place, suit) for place in range(low, low + RUN_LENGTH)}
    for suit in SUITS
    for low in range(ACE, HIGH_ACE - RUN_LENGTH + 2)
]


def mask(cards):
    return sum(1 << CODES[card] for card in set(cards))


def test_a_promise_has_the_cards_of_each_possible_run_by_how_many_are_at_hand():
    @entry_point
    def ask(at_hand: int, dead: int) -> Promise:
        return promise(at_hand, dead)

    chance = random.Random(0)
    for size in [*range(53)] * 4:
        at_hand, dead = set(chance.sample(list(CODES), size)), set(chance.sample(list(CODES), 6))
        possible = [run for run in RUNS if not run & dead - at_hand]
        expected = [
            mask(card for run in possible if len(run & at_hand) >= least for card in run) for least in (4, 5, 6, 7)
        ]
        assert list(ask(mask(at_hand), mask(dead))) == expected
