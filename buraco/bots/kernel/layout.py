"""The kernel's data.

A card is `16 * suit + rank`, and so a bit of a mask in which each suit has a lane of 16. The four jokers are rank 0
of each lane. A hand is two masks: the cards held at least `once`, and those held `twice`. A meld is a number, which
indexes the tables in `ModeTables`.
"""

from typing import Annotated

import numpy as np

from buraco.bots.kernel.structs import Array, Struct

LANE = 16
CARDS = 4 * LANE
JOKERS = 0x0001_0001_0001_0001
"""Also the multiplier that repeats one lane in all four."""
ACES, TWOS = JOKERS << 1, JOKERS << 2
WILDS = JOKERS | TWOS
SUITED = JOKERS * 0x3FFE
PLAIN = SUITED & ~TWOS

NO_CARD, NO_MELD = -1, 0
SEATS, PACK, POT, MOST_MELDS, MELD_KINDS = 4, 108, 11, 36, 4600
MOST_STEPS = PACK + 4

# A step of a turn is its action, card, meld's place on the table and resulting meld, from the lowest byte up.
DRAW, TAKE, PUT, DISCARD = 1, 2, 3, 4
GOING_ON, CLOSED, OUT_OF_STOCK = 0, 1, 2
# What a side is working towards.
FOR_POT, FOR_RUN, FOR_CLOSE = 0, 1, 2


class ModeTables(Struct):
    """A mode, with all that the real rules say of melds worked out beforehand."""

    pile_is_open: bool
    pile_is_closed: bool
    sets: bool
    has_closing: bool
    needs_clean_run: bool
    close_by_melding: bool
    last_draw_ends_deal: bool
    cards_drawn: int
    closing_bonus: int
    pot_penalty: int
    value: Annotated[Array, np.int16, CARDS]

    laid: Annotated[Array, np.int16, (CARDS, CARDS, CARDS)]
    """The meld that three cards make."""
    after: Annotated[Array, np.int16, (MELD_KINDS, CARDS)]
    """The meld with a card added."""
    fits: Annotated[Array, np.int64, MELD_KINDS]
    """The cards that go on it and add no wild."""
    dirties: Annotated[Array, np.int64, MELD_KINDS]
    """The cards that go on it as a wild, or by turning its 2 wild."""
    near: Annotated[Array, np.int64, MELD_KINDS]
    """The cards that are one short of fitting."""
    far: Annotated[Array, np.int64, MELD_KINDS]
    """And two short."""
    length: Annotated[Array, np.int8, MELD_KINDS]
    wilds: Annotated[Array, np.int8, MELD_KINDS]
    bonus: Annotated[Array, np.int16, MELD_KINDS]
    is_set: Annotated[Array, np.int8, MELD_KINDS]
    lets_close: Annotated[Array, np.int8, MELD_KINDS]
    cards_to_clean: Annotated[Array, np.int8, MELD_KINDS]
    """How many would bring its wild, the suit's own 2, home. 0 for any other meld."""


class DealState(Struct):
    """A deal, hidden cards included."""

    players: int
    turn: int
    has_drawn: bool
    ended: int
    barred: int
    """A mask."""
    idle_takes: int

    # For each seat.
    once: Annotated[Array, np.int64, SEATS]
    twice: Annotated[Array, np.int64, SEATS]
    held: Annotated[Array, np.int64, SEATS]
    shown: Annotated[Array, np.int64, SEATS]
    """The cards that it was seen to pick up."""
    pot_unused: Annotated[Array, np.int8, SEATS]

    # For each side.
    melds: Annotated[Array, np.int16, (2, MOST_MELDS)]
    meld_count: Annotated[Array, np.int64, 2]
    points: Annotated[Array, np.int64, 2]
    """Of its melds, with their bonuses."""
    head_start: Annotated[Array, np.int64, 2]
    """The lead from earlier deals, where this one may decide the game."""
    pot_taken: Annotated[Array, np.int8, 2]
    # What `survey` finds in each side's melds.
    fits: Annotated[Array, np.int64, 2]
    crowns: Annotated[Array, np.int64, 2]
    """The cards that fit a meld which is nearly a run."""
    near: Annotated[Array, np.int64, 2]
    far: Annotated[Array, np.int64, 2]
    longest_clean: Annotated[Array, np.int64, 2]
    may_close: Annotated[Array, np.int8, 2]

    pile: Annotated[Array, np.int8, PACK]
    pile_size: int
    pile_cards: int
    """A mask."""
    stock: Annotated[Array, np.int8, PACK]
    stock_end: int
    stock_size: int
    next_card: Annotated[Array, np.int64, SEATS]
    pots: Annotated[Array, np.int8, (2, POT)]
    """Next last."""
    pots_left: int

    # What `look_around` finds for the seat to move.
    aim: int
    turns_left: int
    lateness: float
    danger: float

    haste: float
    """Added to the appeal of every meld, by a player in a hurry to empty the hand."""
    # The best meld or addition found so far.
    best_gain: float
    best_place: int
    best_meld: int
    best_cards: Annotated[Array, np.int64, 3]

    steps: Annotated[Array, np.int64, MOST_STEPS]
    """Of the latest turn."""
    step_count: int


class Unseen(Struct):
    """The cards that a seat cannot place, and the dice that deal them."""

    cards: Annotated[Array, np.int8, PACK]
    total: int
    missing: Annotated[Array, np.int64, SEATS]
    """How many of them each seat holds."""
    buried: int
    """And how many lie at the bottom of a closed pile, where the history does not say."""
    unlikely: Annotated[Array, np.int64, SEATS]
    """The cards that each seat would have melded by now."""
    dice: int
