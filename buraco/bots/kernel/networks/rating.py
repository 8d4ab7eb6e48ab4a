"""Asking a network."""

from typing import TypeAlias

from buraco.bots.kernel.jit import compiled, feed_forward, store
from buraco.bots.kernel.layout import CONTEXT_INPUTS, DealState
from buraco.bots.kernel.networks.layout import DOING_NOTHING, JOURNAL_SIZE, Journal, Networks

Details: TypeAlias = tuple[int, int, int, int, int, int, int, int, int, int, int, int, int, int, int, int]
"""A network that needs fewer pads them with 0."""


@compiled
def _note(journal: Journal, state: DealState, network: int, rating: float) -> float:
    """Write an entry, and return the noise that waits for it. A full journal writes over its last."""
    entry = min(journal.size, JOURNAL_SIZE - 1)
    journal.size = entry + 1
    journal.network[entry] = network
    journal.rating[entry] = rating
    for index in range(len(state.inputs)):
        journal.inputs[entry, index] = state.inputs[index]
    return float(journal.noise[entry])


@compiled
def rate(state: DealState, networks: Networks, network: int, rough: float, details: Details) -> float:
    """A rough rating, corrected by one of the networks. The state must hold the context."""
    store(state.inputs, CONTEXT_INPUTS, details)
    rating = rough + feed_forward(networks.each[network], state.inputs)
    if networks.journal.is_kept:
        rating += _note(networks.journal, state, network, rating)
    return rating


@compiled
def rate_doing_nothing(state: DealState, networks: Networks) -> float:
    """The rating that the moves rated next have to beat. It is 0, but for the noise of training."""
    return _note(networks.journal, state, DOING_NOTHING, 0.0) if networks.journal.is_kept else 0.0
