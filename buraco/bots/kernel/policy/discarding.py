"""The policy's discard."""

from buraco.bots.kernel.jit import compiled, lowest
from buraco.bots.kernel.layout import ACES, KINGS, PLAIN, WILDS, DealState, RuleTables
from buraco.bots.kernel.masks import beside, has_card, in_rows, ranks_held, without_lowest
from buraco.bots.kernel.policy.weights import PolicyWeights, when
from buraco.bots.kernel.sides import next_seat, other_side, side_of

WILD_DISCARD_COST = 1000.0
"""Far more than any plain card costs."""
ABOVE_ANY_COST = 2 * WILD_DISCARD_COST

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
def cheapest_discard(state: DealState, rules: RuleTables, weights: PolicyWeights, cards: int) -> tuple[int, float]:
    """The one of these cards that it costs least to discard, and that cost."""
    seat = state.turn
    us = side_of(seat)
    them = other_side(us)
    hand = state.once[seat] & PLAIN
    neighbours = beside(hand, 1)
    next_but_one = beside(hand, 2)
    rows = in_rows(hand)
    pairs = 0
    if rules.set_cards:
        _singles, pairs, _triples = ranks_held(hand, state.twice[seat])
        pairs &= rules.set_cards
    wanted = _companions(rules, state.shown[next_seat(seat, state.players)])
    joins_pile = _companions(rules, state.pile_cards)
    per_point = (weights.keep_points + weights.keep_points_late * (state.lateness + state.danger)) / _POINTS_UNIT

    if cards & ~WILDS:
        cards &= ~WILDS
    best = 0
    least = ABOVE_ANY_COST
    while cards:
        card = lowest(cards)
        cards = without_lowest(cards)
        cost = per_point * rules.value[card] + when(has_card(WILDS, card), WILD_DISCARD_COST)

        # What it would give the other side.
        cost += when(has_card(state.fits[them], card), weights.keep_their_fit)
        cost += when(has_card(state.fits_near_run[them], card), weights.keep_their_near_run)
        cost += when(has_card(state.near[them], card), weights.keep_their_near)
        for_next_hand = when(has_card(wanted, card), weights.keep_their_shown)
        cost += for_next_hand + when(has_card(joins_pile, card), weights.keep_joins_pile)

        # What it could still do for us.
        if state.turns_left:
            for_fitting = when(has_card(state.fits[us], card), weights.keep_fits)
            cost += for_fitting + when(has_card(pairs, card), weights.keep_pair)
            if has_card(state.twice[seat], card):
                cost += weights.keep_twin  # The other copy does all that it could in a sequence.
            else:
                for_being_near = when(has_card(state.near[us], card), weights.keep_near)
                cost += for_being_near + when(has_card(_EDGES, card), weights.keep_edge)
                for_being_far = when(has_card(state.far[us], card), weights.keep_far)
                cost += for_being_far + when(has_card(rows, card), weights.keep_in_row)
                cost += when(has_card(neighbours, card), weights.keep_neighbour)
                cost += when(has_card(next_but_one, card), weights.keep_next_but_one)

        if cost < least:
            best = card
            least = cost
    return best, least
