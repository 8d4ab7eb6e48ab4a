"""Asking a network: first `prime` it with a context, and then `rate` any number of things in that context."""

from buraco.bots.kernel.jit import compiled, feed_forward, inlined, not_inlined, store, sum_first_rows
from buraco.bots.kernel.layout import CONTEXT_INPUTS, INPUTS, DealState
from buraco.bots.kernel.networks.context import Context
from buraco.bots.kernel.networks.layout import DOING_NOTHING, JOURNAL_SIZE, OUTPUT_UNIT, ROW_UNIT, Journal, Networks


@not_inlined
def _note(journal: Journal, network: int, first_detail: int, rating: float) -> int:
    """Write an entry but for its details, and return its index. A full journal writes over its last."""
    entry = min(journal.size, JOURNAL_SIZE - 1)
    journal.size = entry + 1
    journal.network[entry] = network
    journal.first_detail[entry] = first_detail
    journal.rating[entry] = rating
    for index in range(CONTEXT_INPUTS):
        journal.inputs[entry, index] = journal.context[index]
    return entry


@compiled
def prime(state: DealState, networks: Networks, network: int, context: Context) -> None:
    sum_first_rows(state.context_sums, networks.each[network], context)
    if networks.journal.is_kept:
        store(networks.journal.context, 0, context)


@inlined
def rate(state: DealState, networks: Networks, network: int, rough: float, details: tuple[int, ...]) -> float:
    """A rough rating, corrected by the network that was primed last."""
    rating = rough + ROW_UNIT * OUTPUT_UNIT * feed_forward(state.context_sums, networks.each[network], details)
    journal = networks.journal
    if journal.is_kept:
        entry = _note(journal, network, INPUTS - len(details), rating)
        store(journal.inputs[entry], INPUTS - len(details), details)
        rating += journal.noise[entry]
    return rating


@compiled
def rate_doing_nothing(networks: Networks) -> float:
    """The rating that the moves rated next have to beat. It is 0, but for the noise of training."""
    journal = networks.journal
    return float(journal.noise[_note(journal, DOING_NOTHING, INPUTS, 0.0)]) if journal.is_kept else 0.0
