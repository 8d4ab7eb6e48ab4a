"""Which seats play together. No other code works that out, except the kernel in its own `sides`."""

from collections.abc import Sequence
from typing import TypeVar

_Value = TypeVar("_Value")

SIDES = (0, 1)


def side_of(seat: int) -> int:
    return seat % len(SIDES)


def other_side(side: int) -> int:
    return 1 - side


def near_then_far(side: int) -> tuple[int, int]:
    """Both sides, starting with this one."""
    return side, other_side(side)


def seats_of(side: int, players: int) -> range:
    return range(side, players, len(SIDES))


def of_side(by_seat: Sequence[_Value], side: int) -> list[_Value]:
    """Pick one side's values out of a list that has a value for each seat."""
    return [by_seat[seat] for seat in seats_of(side, len(by_seat))]


def partner_of(seat: int, players: int) -> int | None:
    """None at a table of two."""
    partners = (other for other in seats_of(side_of(seat), players) if other != seat)
    return next(partners, None)


def next_seat(seat: int, players: int) -> int:
    """The seat that plays after this one."""
    return (seat + 1) % players


def lead_of(side: int, scores: Sequence[int]) -> int:
    """How far the side is ahead, given each side's score. It is negative for the side that is behind."""
    return scores[side] - scores[other_side(side)]
