"""How the networks are stored."""

from typing import Annotated

import numpy as np

from buraco.bots.kernel.layout import CONTEXT_INPUTS, HIDDEN_UNITS, INPUTS
from buraco.bots.kernel.structs import Array, Struct

NETWORK_COUNT = 9
TAKING, MELDING, GOING_OUT, DISCARDING, MELD_WORTH, SUIT_WORTH, HAND_WORTH, SPREAD, HOLDING = range(NETWORK_COUNT)
DOING_NOTHING = NETWORK_COUNT
"""In the journal, the option of making none of the moves that follow it."""

LEVELS = 33
"""An input has at most 32. An odd number spreads the rows that are in use evenly over the processor's cache."""
# Weights are whole numbers of these, so that a network rounds alike on every machine.
ROW_UNIT = 1 / 64
OUTPUT_UNIT = 1 / 1024
JOURNAL_SIZE = 10_000
"""Enough for all but the longest deals."""


class Network(Struct):
    rows: Annotated[Array, np.int16, (INPUTS, LEVELS, HIDDEN_UNITS)]
    outputs: Annotated[Array, np.int16, HIDDEN_UNITS]


class Journal(Struct):
    """What the networks were asked, and what they answered. It is kept only in training."""

    is_kept: bool
    size: int
    context: Annotated[Array, np.uint8, CONTEXT_INPUTS]
    """The latest."""
    network: Annotated[Array, np.int8, JOURNAL_SIZE]
    inputs: Annotated[Array, np.uint8, (JOURNAL_SIZE, INPUTS)]
    first_detail: Annotated[Array, np.int8, JOURNAL_SIZE]
    """The inputs between the context and this one are not in use."""
    rating: Annotated[Array, np.float32, JOURNAL_SIZE]
    noise: Annotated[Array, np.float32, JOURNAL_SIZE]
    """What is added to each entry's rating, so that every move gets tried."""


class Networks(Struct):
    each: Annotated[Array, Network, NETWORK_COUNT]
    journal: Journal
