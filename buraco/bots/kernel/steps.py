"""A step, the kernel's unit of a turn: one action with one card, packed into an integer.

From the lowest byte up it holds the action, the card, the meld's place on the table, and the meld that results.
"""

from buraco.bots.kernel.jit import entry_point

DRAW, TAKE, PUT, DISCARD = 1, 2, 3, 4
"""`PUT` moves a card from the hand to a meld. 0 is no step, and ends a plan."""

_BYTE = 0xFF
_CARD_SHIFT, _PLACE_SHIFT, _MELD_SHIFT = 8, 16, 24


@entry_point
def pack_step(action: int, card: int, place: int, meld: int) -> int:
    """Only `PUT` has a place and a meld. Other actions give 0 for both."""
    return action | card << _CARD_SHIFT | place << _PLACE_SHIFT | meld << _MELD_SHIFT


@entry_point
def unpack_step(step: int) -> tuple[int, int, int, int]:
    """The action, the card, the place and the meld."""
    return step & _BYTE, step >> _CARD_SHIFT & _BYTE, step >> _PLACE_SHIFT & _BYTE, step >> _MELD_SHIFT
