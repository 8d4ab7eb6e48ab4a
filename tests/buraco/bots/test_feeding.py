"""Which discards feed a meld, and which cards are safe and loose."""

from dataclasses import replace

import pytest

from buraco.bots.feeding import feeds, feeds_needlessly, safe_loose_cards
from buraco.rules import Card, view
from tests.buraco.bots.support import position

THEIRS = ["5h 6h 7h 8h", "3d JK 5d", "Qs Qc Qd"]


def seen_with(hand, mode="burraco", theirs=THEIRS):
    return view(position(mode, hand, ours=["8c 9c Tc"], theirs=theirs), 0)


@pytest.mark.parametrize(
    ("card", "is_fed"),
    [("9h", True), ("4h", True), ("4d", True), ("Qh", True), ("2c", True), ("Th", False), ("Jc", False)],
)
def test_a_card_feeds_if_it_goes_on_an_opponent_s_meld(card, is_fed):
    assert feeds(Card(card), seen_with(f"{card} Ks")) is is_fed


def test_nothing_feeds_where_the_pile_is_never_taken():
    deal = position("quick", "Qh 4s", theirs=["Qs Qc Qd"])
    assert not feeds(Card("Qh"), view(deal, 0))


@pytest.mark.parametrize(
    ("hand", "loose"),
    [
        ("9h 4s", ["4s"]),
        ("9h 4s 6s", ["4s", "6s"]),
        ("9h 4s 4s", []),
        ("9h 4s 4c", []),
        ("9h 4s 5s", []),
        ("9h Ks As", []),
        ("9h JK", []),
    ],
)
def test_feeding_is_needless_beside_a_safe_loose_card(hand, loose):
    seen = seen_with(hand)
    assert safe_loose_cards(seen) == loose
    assert feeds_needlessly(Card("9h"), seen) is bool(loose)


def test_a_card_that_may_not_be_discarded_is_no_way_out():
    assert safe_loose_cards(replace(seen_with("9h 4s"), barred=Card("4s"))) == []
