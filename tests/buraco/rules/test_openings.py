"""Several melds in one move, and a vulnerable side's opening."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from buraco.rules import (
    Action,
    EventKind,
    NotationError,
    Phase,
    is_legal,
    legal_moves,
    legal_openings,
    opening_due,
    parse_move,
    play,
    to_position,
    view,
    with_switches,
)
from tests.buraco.rules.set_up import position
from tests.buraco.rules.small_deals import every_move, small_deal

OPENINGS = (Action.MELD, Action.TAKE_MELD)


def vulnerable(key, hand, opening=75, **keys):
    return position(key, hand, rules={"opening": opening}, vulnerable=(True, False), **keys)


def test_a_plus_needs_no_spaces():
    move = parse_move("Take Meld ah,as+K♠ kh kd")
    assert str(move) == "take meld Ah As + Ks Kh Kd"
    assert (move.groups, len(move.all_cards)) == ((("Ah", "As"), ("Ks", "Kh", "Kd")), 5)


@pytest.mark.parametrize("text", ["meld Ah As Ad +", "meld + Ah As Ad", "add 0 Ah + Ks Kh Kd", "draw + Ah", "+"])
def test_a_plus_stands_only_between_new_melds(text):
    with pytest.raises(NotationError, match="is not a move"):
        parse_move(text)


@pytest.mark.parametrize("key", ["closed", "quick"])
def test_each_meld_of_a_move_has_its_own_event_and_number(key):
    step = play(position(key, "Ah As Ad Ks Kh Kd 4d 9d", ours=["7s 7d 7c"]), "meld Ks Kh Kd + Ah As Ad")
    assert [(event.kind, event.meld, event.cards[0]) for event in step.events] == [
        (EventKind.LAID, 1, "Ks"),
        (EventKind.LAID, 2, "As"),
    ]
    assert step.can_be_undone


def test_a_pot_is_picked_up_only_after_the_last_meld():
    step = play(position("closed", "Ah As Ad Ks Kh Kd", pots=["3c 4c"]), "meld Ah As Ad + Ks Kh Kd")
    assert [event.kind for event in step.events] == [EventKind.LAID, EventKind.LAID, EventKind.PICKED_UP_POT]


def test_an_opening_is_due_until_the_side_has_a_meld():
    deal = vulnerable("closed", "Ah As Ad Ks Kh Kd 4d 9d")
    assert [opening_due(table, side) for table in (deal, view(deal, None)) for side in (0, 1)] == [75, 0, 75, 0]
    assert opening_due(play(deal, "meld Ah As Ad + Ks Kh Kd").deal, 0) == 0


def test_the_list_drops_what_falls_short_and_has_an_opening():
    moves = legal_moves(vulnerable("closed", "Ah As Ad Ks Kh Kd 4d 9d"))
    assert [str(move) for move in moves if move.action is Action.MELD] == ["meld As Ah Ad + Ks Kh Kd"]


def test_the_first_opening_spares_the_wilds():
    deal = vulnerable("burraco", "Ah As JK 2c 8d 9d Td Jd Qd 4c", opening=50)
    assert str(next(legal_openings(deal))) == "meld 8d 9d Td Jd Qd"


def test_an_opening_is_listed_whenever_there_is_one():
    found = Counter()
    for seed in range(400):
        rng = random.Random(seed)
        deal = small_deal(rng, most_cards=8)
        mode = with_switches(deal.mode, {"pile": "closed", "opening": rng.choice([50, 75, 90])})
        deal = replace(deal, mode=mode, melds=((), ()), vulnerable=(True, True), phase=rng.choice(list(Phase)))
        exists = any(move.action in OPENINGS and is_legal(deal, move) for move in every_move(deal))
        listed = [move for move in legal_moves(deal) if move.action in OPENINGS]
        assert bool(listed) == exists, (seed, to_position(deal))
        assert all(is_legal(deal, move) for move in listed)
        found[deal.phase, exists] += 1
    assert len(found) == 4
    assert min(found.values()) > 20
