"""`lay` and `extend` against an independent reading of the rules."""

import random
from itertools import combinations_with_replacement

import pytest

from buraco.rules import MODES, IllegalMoveError, Meld, Run, extend, lay
from tests.buraco.rules import brute_force

SPADES = [rank + "s" for rank in "A23456789TJQKA"]
WILDS = ["2s", "2s", "2h", "JK"]

every_mode = pytest.mark.parametrize("key", MODES)


def check(key, expected, make, *arguments):
    """Assert that the engine reads the cards as expected, and return its meld."""
    try:
        meld = make(*arguments, MODES[key])
    except IllegalMoveError:
        meld = None
    assert (meld is None) == (expected is None), arguments
    if meld:
        low, cards, wilds = expected
        assert (meld.low, meld.wilds) == (low, wilds), arguments
        assert sorted(meld.cards) == sorted(cards) if meld.is_set else meld.cards == cards
        assert meld.bonus(MODES[key]) == brute_force.bonus(expected, key)
        assert Meld.as_placed(meld.cards, MODES[key]) == meld
    return meld


@every_mode
def test_every_small_choice_of_awkward_cards(key):
    awkward = ["As", "2s", "3s", "4s", "5s", "Qs", "Ks", "Ah", "2h", "3h", "JK"]
    for size in (2, 3, 4):
        for cards in combinations_with_replacement(awkward, size):
            check(key, brute_force.lay(cards, key), lay, cards)


def nearly_a_sequence(rng):
    size = rng.choice([3, 4, 5, 7, 8, 9, 12, 13, 13, 14])
    low = rng.choice([0, min(1, 14 - size), 14 - size, rng.randint(0, 14 - size)])
    cards = SPADES[low : low + size]
    for _change in range(rng.choice([0, 1, 1, 2])):
        cards[rng.randrange(size)] = rng.choice(WILDS)
    return rng.sample(cards, size)


def nearly_a_set(rng):
    rank = rng.choice("A29")
    return [rank + rng.choice("shdc") for _card in range(rng.randint(1, 8))] + rng.sample(WILDS, rng.randint(0, 2))


@every_mode
def test_melds_as_they_grow(key):
    rng, grew = random.Random(key), 0
    for _meld in range(400):
        cards = rng.choice([nearly_a_sequence] * 3 + [nearly_a_set])(rng)
        reading = brute_force.lay(cards, key)
        meld = check(key, reading, lay, cards)
        for _addition in range(8 if meld else 0):
            absent = [card for card in SPADES if card not in meld.cards]
            added = rng.sample([*absent, "As", "9h", *WILDS], rng.choice([1, 1, 1, 2, 2, 3]))
            after = brute_force.extend(reading, added, key)
            if longer := check(key, after, extend, meld, added):
                reading, meld, grew = after, longer, grew + 1
    assert grew > 20


@pytest.mark.parametrize(
    ("key", "cards", "placed", "run"),
    [
        ("closed", "5s 6s JK", "JK 5s 6s", None),
        ("closed", "As 2s JK", "As 2s JK", None),
        ("closed", "2s 3s JK", "JK 2s 3s", None),
        ("closed", "3s 4s 2s", "2s 3s 4s", None),
        ("closed", "2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks As", "As 2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks", Run.ROYAL),
        # Both readings start at a low ace's place, and there is room there for the wild.
        ("closed", "As 2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks JK", "JK 2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks As", Run.DIRTY),
        ("burraco", "JK 5s 6s 7s 8s 9s Ts Js", "JK 5s 6s 7s 8s 9s Ts Js", Run.HALF_CLEAN),
    ],
)
def test_the_preferred_reading(key, cards, placed, run):
    meld = lay(cards, MODES[key])
    assert (str(meld), meld.run(MODES[key])) == (placed, run)
