"""How the kernel stores cards, melds, rules and a deal.

A card is the number `16 * suit + rank`. A mask is a set of cards in one integer, where `1 << card` is that card, so
each suit has a lane of 16 bits. The four jokers are rank 0 of each lane. A hand is two masks: the cards held at least
`once`, and those held `twice`. A meld is a number, which indexes the arrays in `RuleTables`.
"""

from typing import Annotated

import numpy as np

from buraco.bots.kernel.structs import Array, Struct
from buraco.rules.cards import ACE, KING, SUITS, TWO
from buraco.rules.melds import SHORTEST_MELD
from buraco.rules.sides import SIDES

LANE = 16
LANES = len(SUITS)
CARD_CODES = LANES * LANE
NO_CARD = -1
NO_MELD = 0

# Masks.
EVERY_CARD = -1
FIRST_LANE = (1 << LANE) - 1
EVERY_LANE = 0x0001_0001_0001_0001
"""Multiplying by this repeats the first lane in all four."""
JOKERS = EVERY_LANE
ACES = EVERY_LANE << ACE
TWOS = EVERY_LANE << TWO
KINGS = EVERY_LANE << KING
WILDS = JOKERS | TWOS
SUITED = EVERY_LANE * sum(1 << rank for rank in range(ACE, KING + 1))
"""Every card but the jokers."""
PLAIN = SUITED & ~TWOS
"""The cards that can never be wild."""

# The sizes of arrays.
SIDE_COUNT = len(SIDES)
MOST_SEATS = 4
PACK_SIZE = 108
POT_SIZE = 11
MOST_POTS = 2
MOST_MELDS = PACK_SIZE // SHORTEST_MELD
MELD_KINDS = 4600
"""More than the different melds that any mode has."""
MOST_STEPS = PACK_SIZE + 4
"""A turn puts each card down at most once, and has a few steps besides."""
CONTEXT_INPUTS = 16
INPUTS = CONTEXT_INPUTS + 24
"""The most that a network has. Its details are the last."""
HIDDEN_UNITS = 32

# The values of `DealState.ended`.
GOING_ON, CLOSED, OUT_OF_STOCK = 0, 1, 2
# The values of `DealState.aim`.
FOR_POT, FOR_RUN, FOR_CLOSE = 0, 1, 2


class RuleTables(Struct):
    """A mode, with all that the real rules say of melds worked out beforehand."""

    pile_is_open: bool
    pile_is_closed: bool
    take_obliges_meld: bool
    set_cards: int
    """The cards whose rank may form a set."""
    allows_closing: bool
    only_cards_score: bool
    needs_clean_run: bool
    close_by_melding: bool
    close_on_wild: bool
    last_draw_ends_deal: bool
    pots_refill_stock: bool
    undrawn_cards: int
    """The stock is finished once it is down to this many."""
    cards_drawn: int
    closing_bonus: int
    pot_penalty: int
    waives_pot_penalty: bool
    """Whether it is waived when neither side has picked up a pot."""
    unused_pot_costs_cards: bool
    value: Annotated[Array, np.int16, CARD_CODES]
    """Each card's points."""

    laid: Annotated[Array, np.uint16, (CARD_CODES, CARD_CODES, CARD_CODES)]
    """The meld that three cards make, or `NO_MELD`."""
    after: Annotated[Array, np.uint16, (MELD_KINDS, CARD_CODES)]
    """The meld that a meld becomes with a card added, or `NO_MELD`."""

    # For each meld.
    fits: Annotated[Array, np.int64, MELD_KINDS]
    """The cards that go on it and add no wild."""
    dirties: Annotated[Array, np.int64, MELD_KINDS]
    """The cards that go on it as a wild, or by turning its 2 wild."""
    near: Annotated[Array, np.int64, MELD_KINDS]
    """The cards that would fit after one other."""
    far: Annotated[Array, np.int64, MELD_KINDS]
    """The cards that would fit after two others."""
    clean_cards: Annotated[Array, np.int64, MELD_KINDS]
    """Its cards, if it is a sequence with no wild. Otherwise 0."""
    length: Annotated[Array, np.int8, MELD_KINDS]
    wilds: Annotated[Array, np.int8, MELD_KINDS]
    bonus: Annotated[Array, np.int16, MELD_KINDS]
    is_set: Annotated[Array, np.int8, MELD_KINDS]
    sole_rank: Annotated[Array, np.int16, MELD_KINDS]
    """A bit for a set's rank, where a side may have only one set of it. Otherwise 0."""
    lets_close: Annotated[Array, np.int8, MELD_KINDS]
    cards_to_clean: Annotated[Array, np.int8, MELD_KINDS]
    """If its wild is the suit's own 2, how many more cards would make that 2 natural. Otherwise 0."""


class DealState(Struct):
    """A deal, hidden cards included, with the policy's working notes."""

    players: int
    turn: int
    has_drawn: bool
    ended: int
    barred: int
    """A mask of the card that may not be discarded this turn."""
    must_meld: bool
    idle_takes: int

    # For each seat.
    once: Annotated[Array, np.int64, MOST_SEATS]
    twice: Annotated[Array, np.int64, MOST_SEATS]
    held: Annotated[Array, np.int64, MOST_SEATS]
    """How many cards it holds."""
    shown: Annotated[Array, np.int64, MOST_SEATS]
    """The cards that it was seen to pick up."""
    passed: Annotated[Array, np.int64, MOST_SEATS]
    """The cards that it discarded or left on top of the pile, since it got this hand."""
    turns_had: Annotated[Array, np.int64, MOST_SEATS]
    """How many turns it has finished with this hand."""
    pot_unused: Annotated[Array, np.int8, MOST_SEATS]

    # For each side.
    melds: Annotated[Array, np.uint16, (SIDE_COUNT, MOST_MELDS)]
    """A meld's index here is called its place."""
    meld_count: Annotated[Array, np.int64, SIDE_COUNT]
    points: Annotated[Array, np.int64, SIDE_COUNT]
    """What its melds are worth, with their bonuses."""
    head_start: Annotated[Array, np.int64, SIDE_COUNT]
    """The lead from earlier deals, where this one may decide the game."""
    opening_due: Annotated[Array, np.int64, SIDE_COUNT]
    """The points that its opening still lacks."""
    pot_taken: Annotated[Array, np.int8, SIDE_COUNT]

    # For each side, what `summarise_melds` finds in all of its melds together.
    fits: Annotated[Array, np.int64, SIDE_COUNT]
    fits_near_run: Annotated[Array, np.int64, SIDE_COUNT]
    """The cards that fit a meld which is nearly a run."""
    dirties: Annotated[Array, np.int64, SIDE_COUNT]
    near: Annotated[Array, np.int64, SIDE_COUNT]
    far: Annotated[Array, np.int64, SIDE_COUNT]
    in_clean_sequences: Annotated[Array, np.int64, SIDE_COUNT]
    runs_begun: Annotated[Array, np.int64, SIDE_COUNT]
    """The cards of those that are still short of a run."""
    longest_clean: Annotated[Array, np.int64, SIDE_COUNT]
    """The length of its longest meld with no wild."""
    sole_ranks: Annotated[Array, np.int64, SIDE_COUNT]
    """The ranks of which it may lay no other set."""
    may_close: Annotated[Array, np.int8, SIDE_COUNT]

    melded_once: int
    """The cards of which either side has melded a copy."""
    melded_twice: int

    pile: Annotated[Array, np.int8, PACK_SIZE]
    pile_size: int
    pile_cards: int
    """The pile as a mask."""
    stock: Annotated[Array, np.int8, PACK_SIZE]
    stock_end: int
    """How much of `stock` was filled."""
    stock_size: int
    """How many of those cards are left."""
    next_card: Annotated[Array, np.int64, MOST_SEATS]
    """The index in `stock` of each seat's next draw."""
    pots: Annotated[Array, np.int8, (MOST_POTS, POT_SIZE)]
    """The last is picked up first."""
    pots_left: int

    # What `assess` finds for the seat to move.
    aim: int
    """What its side needs next: the pot, the run that lets it close, or to close."""
    turns_left: int
    """How many more turns the stock allows it."""
    lateness: float
    """From near 0 at the start of the deal to 1 on its last turn."""
    danger: float
    """From 0 where the opponents cannot close to 1 where one of them could do so with a last card."""

    haste: float
    """Added to the gain of every meld, by a player in a hurry to empty the hand."""
    # The best meld or addition that `consider_meld` has seen so far.
    best_gain: float
    best_place: int
    best_meld: int
    best_cards: Annotated[Array, np.int64, SHORTEST_MELD]
    costs: Annotated[Array, np.float32, CARD_CODES]
    """What it would cost to discard each card."""
    context_sums: Annotated[Array, np.int16, HIDDEN_UNITS]
    """What the context gives the network that is being asked."""
    is_primed_for_melds: bool

    steps: Annotated[Array, np.int64, MOST_STEPS]
    """The steps of the latest turn."""
    step_count: int


class Unseen(Struct):
    """The cards that a seat cannot see, where they may be, and the random generator that deals them."""

    cards: Annotated[Array, np.int8, PACK_SIZE]
    """The last are the latest guess at the hands."""
    total: int
    missing: Annotated[Array, np.int64, MOST_SEATS]
    """How many of them each seat holds."""
    buried: int
    """How many of them lie at the bottom of a closed pile, where the history does not say what is there."""
    random_state: int
