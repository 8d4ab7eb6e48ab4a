import pytest

from buraco.rules.sides import lead_of, near_then_far, next_seat, of_side, other_side, partner_of, seats_of, side_of


def test_partners_sit_opposite_each_other():
    assert [side_of(seat) for seat in range(4)] == [0, 1, 0, 1]
    assert [partner_of(seat, 4) for seat in range(4)] == [2, 3, 0, 1]
    assert [list(seats_of(side, 4)) for side in (0, 1)] == [[0, 2], [1, 3]]
    assert of_side(["South", "East", "North", "West"], 1) == ["East", "West"]


@pytest.mark.parametrize("seat", [0, 1])
def test_each_of_two_players_is_a_side(seat):
    assert list(seats_of(side_of(seat), 2)) == [seat]
    assert partner_of(seat, 2) is None


def test_each_side_sees_the_other_as_the_far_one():
    assert (other_side(0), other_side(1)) == (1, 0)
    assert near_then_far(1) == (1, 0)
    assert (lead_of(0, [500, 320]), lead_of(1, [500, 320])) == (180, -180)


def test_the_turn_goes_round_the_table():
    assert [next_seat(seat, 2) for seat in range(2)] == [1, 0]
    assert [next_seat(seat, 4) for seat in range(4)] == [1, 2, 3, 0]
