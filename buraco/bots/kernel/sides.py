"""Which seats play together, and who plays next: `buraco.rules.sides` for compiled code."""

from buraco.bots.kernel.jit import compiled
from buraco.bots.kernel.layout import SIDE_COUNT


@compiled
def side_of(seat: int) -> int:
    return seat & 1


@compiled
def other_side(side: int) -> int:
    return 1 - side


@compiled
def seats_of(side: int, players: int) -> tuple[int, int]:
    """The side's first and last seats, which are the same at a table of two."""
    return side, players - SIDE_COUNT + side


@compiled
def partner_of(seat: int, players: int) -> int:
    """At a table of two, the seat itself."""
    return (seat + SIDE_COUNT) & (players - 1)


@compiled
def next_seat(seat: int, players: int) -> int:
    # With two or four players a mask does the work of `%`, without a division.
    return (seat + 1) & (players - 1)
