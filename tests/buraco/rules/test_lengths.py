"""When a game of several deals is over, and who has won."""

import pytest

from buraco.rules import LENGTHS, Length, leader, next_starter, totals


def test_the_lengths_on_offer():
    assert [length.number for length in LENGTHS] == [1, 2, 3, 4, 1005, 2005, 3000, 5000]
    assert Length() == Length(1)


@pytest.mark.parametrize("number", [0, 5, -1, 495, 1001, 10_005])
def test_no_other_length(number):
    with pytest.raises(ValueError, match="A length is one of"):
        Length(number)


@pytest.mark.parametrize(
    ("number", "deals", "over"),
    [
        (1, [], False),
        (1, [(0, 0)], True),
        (3, [(6000, 0), (0, 0)], False),
        (2, [(100, 50), (50, 100)], True),
        (1005, [], False),
        (1005, [(1000, -300)], False),
        (1005, [(1005, 1000)], True),
        (1005, [(600, 700), (500, 500)], True),
        (1005, [(1005, 1005)], False),
        (1005, [(1200, 1200)], False),
        (1005, [(1200, 1200), (5, 0)], True),
        (1005, [(1005, 1005), (-100, -50)], False),
    ],
)
def test_is_reached(number, deals, over):
    assert Length(number).is_reached(deals) is over


@pytest.mark.parametrize("target", [500, 505, 1000, 10_000])
def test_any_multiple_of_five_is_a_target(target):
    assert Length(target).is_reached([(target, 0)])
    assert not Length(target).is_reached([(target - 5, 0)])


def test_a_side_is_vulnerable_from_half_the_target():
    assert Length(3000).vulnerable((1495, 1500)) == (False, True)
    assert Length(2005).vulnerable((1005, 1000)) == (True, False)
    assert Length(3).vulnerable((5000, 5000)) == (False, False)


def test_the_higher_total_wins_and_equal_totals_draw():
    assert totals([(100, -50), (-300, 20)]) == (-200, -30)
    assert [leader(scores) for scores in [(5, 0), (-200, -30), (7, 7)]] == [0, 1, None]


def test_the_start_moves_one_seat_on():
    assert [next_starter(seat, 4) for seat in range(4)] == [1, 2, 3, 0]
    assert next_starter(1, 2) == 0
