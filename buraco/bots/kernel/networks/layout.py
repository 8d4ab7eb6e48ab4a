"""How the networks are stored."""

from typing import Annotated

import numpy as np

from buraco.bots.kernel.layout import INPUTS
from buraco.bots.kernel.structs import Array, Struct

NETWORK_COUNT = 8
TAKING, MELDING, GOING_OUT, DISCARDING, MELD_WORTH, HAND_WORTH, SPREAD, HOLDING = range(NETWORK_COUNT)
DOING_NOTHING = NETWORK_COUNT
"""In the journal, the option of making none of the moves that follow it."""

LEVELS = 33
"""An input has at most 32. An odd number spreads the rows that are in use evenly over the processor's cache."""
HIDDEN_UNITS = 16
JOURNAL_SIZE = 10_000
"""Enough for all but the longest deals."""


class Network(Struct):
    rows: Annotated[Array, np.float32, (INPUTS, LEVELS, HIDDEN_UNITS)]
    outputs: Annotated[Array, np.float32, HIDDEN_UNITS]


class Journal(Struct):
    """What the networks were asked, and what they answered. It is kept only in training."""

    is_kept: bool
    size: int
    network: Annotated[Array, np.int8, JOURNAL_SIZE]
    inputs: Annotated[Array, np.uint8, (JOURNAL_SIZE, INPUTS)]
    rating: Annotated[Array, np.float32, JOURNAL_SIZE]
    noise: Annotated[Array, np.float32, JOURNAL_SIZE]
    """What is added to each entry's rating, so that every move gets tried."""


class Networks(Struct):
    each: Annotated[Array, Network, NETWORK_COUNT]
    journal: Journal
