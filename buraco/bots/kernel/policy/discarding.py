"""The policy's discard."""

from buraco.bots.kernel.jit import compiled, lowest
from buraco.bots.kernel.layout import ACES, KINGS, PLAIN, DealState, RuleTables
from buraco.bots.kernel.masks import beside, has_card, in_rows, ranks_held, without_lowest
from buraco.bots.kernel.policy.weights import PolicyWeights, when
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
def estimate_costs(state: DealState, rules: RuleTables, weights: PolicyWeights, cards: int) -> None:
    """Fill in the state's `costs` of these cards, by the rules of thumb."""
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

    while cards:
        card = lowest(cards)
        cards = without_lowest(cards)
        cost = per_point * rules.value[card]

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

        state.costs[card] = cost


@compiled
def cheapest(state: DealState, cards: int) -> int:
    """The one of these cards with the least of the state's `costs`."""
    best = lowest(cards)
    least = state.costs[best]
    while cards:
        card = lowest(cards)
        cards = without_lowest(cards)
        if state.costs[card] < least:
            best = card
            least = state.costs[card]
    return best


@compiled
def shortlist(state: DealState, cards: int, margin: float) -> int:
    """Those of the cards that cost less than `margin` more than the cheapest."""
    most = state.costs[cheapest(state, cards)] + margin
    cheap = 0
    while cards:
        card = lowest(cards)
        cards = without_lowest(cards)
        cheap |= (state.costs[card] < most) << card
    return cheap
