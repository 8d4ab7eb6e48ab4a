"""The policy's discard."""

from math import inf

from buraco.bots.kernel.jit import add_up, compiled, lowest
from buraco.bots.kernel.layout import ACES, EVERY_CARD, KINGS, PLAIN, DealState, RuleTables
from buraco.bots.kernel.masks import beside, in_rows, ranks_held, without_lowest
from buraco.bots.kernel.policy.weights import PolicyWeights
from buraco.bots.kernel.sides import next_seat, other_side, side_of

_EDGES = ACES | KINGS
_POINTS_UNIT = 10


@compiled
def _companions(rules: RuleTables, cards: int) -> int:
    """The cards that would start a row or a set with one of these."""
    plain = cards & PLAIN
    companions = beside(plain, 1) & ~plain
    if rules.set_cards:
        same_ranks, _pairs, _triples = ranks_held(plain & rules.set_cards, 0)
        companions |= same_ranks
    return companions


@compiled
def estimate_costs(state: DealState, rules: RuleTables, weights: PolicyWeights, cards: int) -> float:
    """Fill in the state's `costs` of these cards by the rules of thumb, and return the least."""
    seat = state.turn
    us = side_of(seat)
    them = other_side(us)
    hand, twins = state.once[seat] & PLAIN, state.twice[seat]
    _singles, pairs, _triples = ranks_held(hand, twins)
    # After the last turn no card can be of use. The other copy of a twin does all that it could in a sequence.
    of_use = EVERY_CARD if state.turns_left else 0
    sole = of_use & ~twins
    terms = (
        # What it would give the other side.
        (state.fits[them], weights.keep_their_fit),
        (state.fits_near_run[them], weights.keep_their_near_run),
        (state.near[them], weights.keep_their_near),
        (_companions(rules, state.shown[next_seat(seat, state.players)]), weights.keep_their_shown),
        (_companions(rules, state.pile_cards), weights.keep_joins_pile),
        # What it could still do for us.
        (of_use & state.fits[us], weights.keep_fits),
        (of_use & pairs & rules.set_cards, weights.keep_pair),
        (of_use & twins, weights.keep_twin),
        (sole & state.near[us], weights.keep_near),
        (sole & state.far[us], weights.keep_far),
        (sole & _EDGES, weights.keep_edge),
        (sole & in_rows(hand), weights.keep_in_row),
        (sole & beside(hand, 1), weights.keep_neighbour),
        (sole & beside(hand, 2), weights.keep_next_but_one),
    )
    add_up(state.costs, terms)  # Doing every card at once is faster than one by one.
    per_point = (weights.keep_points + weights.keep_points_late * (state.lateness + state.danger)) / _POINTS_UNIT
    least = inf
    while cards:
        card = lowest(cards)
        cards = without_lowest(cards)
        state.costs[card] += per_point * rules.value[card]
        least = min(least, state.costs[card])
    return least


@compiled
def cheapest(state: DealState, cards: int) -> int:
    """The one of these cards with the least of the state's `costs`."""
    best = lowest(cards)
    least = state.costs[best]
    while cards:
        card = lowest(cards)
        cards = without_lowest(cards)
        best += (card - best) * (state.costs[card] < least)
        least = min(least, state.costs[card])
    return best


@compiled
def cheaper_than(state: DealState, cards: int, cost: float) -> int:
    cheap = 0
    while cards:
        card = lowest(cards)
        cards = without_lowest(cards)
        cheap |= (state.costs[card] < cost) << card
    return cheap
