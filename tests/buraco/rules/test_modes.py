"""The modes' values, as the table of modes gives them."""

import pytest

from buraco.rules import MODES, Run, parse_cards
from buraco.rules.modes import allows_closing, only_cards_score


@pytest.mark.parametrize(
    ("key", "row"),
    [
        ("open", (104, "open", False, False, "clean", True, True)),
        ("open-dirty", (108, "open", True, False, "any", False, False)),
        ("closed", (108, "closed", True, True, "clean", True, True)),
        ("closed-wtcc", (108, "closed", False, False, "clean", True, True)),
        ("closed-dirty", (108, "closed", True, True, "any", True, True)),
        ("burraco", (108, "open", True, False, "any", False, False)),
        ("quick", (108, "never-taken", True, False, None, False, False)),
    ],
)
def test_what_a_mode_allows(key, row):
    mode = MODES[key]
    closing = (mode.closing_run, mode.has_run(Run.ACE_TO_ACE), mode.close_by_melding)
    assert (len(mode.pack), mode.pile, mode.sets, mode.sets_of_twos, *closing) == row
    assert mode.has_run(Run.HALF_CLEAN) == (key == "burraco")


@pytest.mark.parametrize(
    ("keys", "values"),
    [
        (["open"], [15, 10, 5, 5, 10, 10, 10]),
        (["closed", "closed-wtcc", "closed-dirty"], [15, 10, 5, 5, 10, 10, 10, 20]),
        (["open-dirty", "burraco"], [15, 20, 5, 5, 10, 10, 10, 30]),
        (["quick"], [15, 20, 3, 7, 8, 10, 10, 30]),
    ],
)
def test_card_values(keys, values):
    for mode in map(MODES.get, keys):
        assert [mode.value(card) for card in parse_cards("As 2s 3s 7s 8s Ts Ks JK") if card in mode.pack] == values


def test_the_questions_that_set_quick_apart():
    assert [key for key, mode in MODES.items() if not allows_closing(mode)] == ["quick"]
    assert [key for key, mode in MODES.items() if only_cards_score(mode)] == ["quick"]
