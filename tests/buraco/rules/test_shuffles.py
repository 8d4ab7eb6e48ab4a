import re
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from buraco import rules
from buraco.rules import MODES, Shuffle

MANUAL = (Path(__file__).parents[3] / "docs/shuffle.md").read_text()
ROOT = "00" * 32


def record_of(shuffle, mode=MODES["burraco"]):
    deck = shuffle.deck(mode)
    start = rules.Deal.from_deck(mode, deck, len(shuffle.cuts), shuffle.starter() or 0)
    return rules.Record(start, (), deck, shuffle)


def test_the_manuals_vector_and_its_program_agree_with_the_library():
    shuffle = Shuffle.from_root(ROOT, 2, ("olá", ""))
    deck = shuffle.deck(MODES["burraco"])
    for expected in (
        shuffle.commitment,
        shuffle.secret,
        " ".join(deck[:11]),
        f"| Starter | Seat {shuffle.starter()} |",
    ):
        assert expected in MANUAL
    program = {}
    exec(re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1], program)
    assert program["deck"](bytes.fromhex(shuffle.secret), shuffle.cuts, jokers=4) == list(deck)


def test_one_commitment_binds_every_deal_and_a_secret_is_only_the_hash_of_the_next():
    shuffles = [Shuffle.from_root(ROOT, deal, ("a", "b", "", "d")) for deal in (1, 2, 3, 1000)]
    assert len({shuffle.commitment for shuffle in shuffles}) == 1
    assert len({shuffle.deck(MODES["open"]) for shuffle in shuffles}) == 4
    assert all(shuffle.keeps_commitment for shuffle in shuffles)
    assert [(shuffle.starter() - shuffles[0].starter()) % 4 for shuffle in shuffles] == [0, 1, 2, 3]


def chi_square(counts, expected):
    return sum((counts[cell] - share) ** 2 / share for cell, share in expected.items())


def test_every_card_is_equally_likely_everywhere():
    """Each statistic must be within four standard deviations of its mean, on either side."""
    mode, chance, decks = MODES["burraco"], Random(9), 3000
    copies, size = Counter(mode.pack), len(mode.pack)
    places, neighbours, starters = Counter(), Counter(), Counter()
    for _deck in range(decks):
        shuffle = Shuffle(commitment="", deal=1, secret=chance.randbytes(32).hex(), cuts=("",) * 4)
        deck = shuffle.deck(mode)
        places.update(enumerate(deck))
        neighbours.update(zip(deck[::2], deck[1::2], strict=True))
        starters[shuffle.starter()] += 1
    pairs = {
        (one, other): decks / 2 * copies[one] * (copies[other] - (one == other)) / (size - 1)
        for one in copies
        for other in copies
    }
    for counts, expected, freedom in (
        (
            places,
            {(place, card): decks * copies[card] / size for place in range(size) for card in copies},
            size * (len(copies) - 1),
        ),
        (neighbours, pairs, (len(copies) - 1) ** 2 + len(copies)),
        (starters, dict.fromkeys(range(4), decks / 4), 3),
    ):
        assert abs(chi_square(counts, expected) - freedom) < 4 * (2 * freedom) ** 0.5


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({}, ""),
        ({"secret": "11" * 32}, "secret is not"),
        ({"deal": 1}, "secret is not"),
        ({"cuts": ("olà", "")}, "deck is not"),
        ({"cuts": ("", "olá")}, "deck is not"),
        ({"cuts": ("olá", "", "", "")}, "deck is not"),
    ],
)
def test_any_change_is_found(change, fault):
    record = record_of(Shuffle.from_root(ROOT, 2, ("olá", "")))
    changed = rules.Record.from_json(replace(record, shuffle=replace(record.shuffle, **change)).to_json())
    assert fault in changed.shuffle_fault()
    assert bool(fault) == bool(changed.shuffle_fault())


def test_the_starter_is_checked_unless_it_is_a_rematch():
    values = record_of(Shuffle.from_root(ROOT, 1, ("", ""))).to_json()
    values["starter"] = 1 - values["starter"]
    assert "starter is not" in rules.Record.from_json(values).shuffle_fault()
    values["shuffle"]["starter_drawn"] = False
    assert rules.Record.from_json(values).shuffle_fault() == ""
