"""The policy's melds and additions: which to consider, and making the best."""

from buraco.bots.kernel.engine.turns import owes_meld, put, summarise_melds
from buraco.bots.kernel.jit import compiled, count, inlined, lowest, not_inlined
from buraco.bots.kernel.layout import FIRST_LANE, NO_CARD, PLAIN, WILDS, DealState, RuleTables
from buraco.bots.kernel.masks import (
    card_at,
    count_wilds,
    first_wild,
    positions,
    ranks_held,
    row_starts,
    three_of_rank,
    wild_for,
    without_lowest,
)
from buraco.bots.kernel.networks.rating import rate_doing_nothing
from buraco.bots.kernel.policy.meld_scoring import ALL_HASTE, begin_considering, consider_meld, rough_wild_gain
from buraco.bots.kernel.policy.weights import PolicyWeights
from buraco.bots.kernel.sides import side_of
from buraco.rules.melds import RUN_LENGTH, SHORTEST_MELD

_HOPELESS_GAIN = -6.0
"""A new meld whose rough gain is below this is not scored, since its details would seldom lift it above 0."""
_HOPELESS_WILD_GAIN = -2.0

# Which meld gets a card that fits several.
_PRIORITY_PER_CARD = 2
_PRIORITY_IF_CLEAN = 3
_PRIORITY_IF_SEQUENCE = 3


@compiled
def play_best_meld(state: DealState, rules: RuleTables) -> None:
    """Make the move that `consider_meld` kept."""
    for index in range(SHORTEST_MELD):
        if state.best_cards[index] != NO_CARD:
            put(state, rules, state.best_cards[index], state.best_place, state.best_meld)
    summarise_melds(state, rules, side_of(state.turn))


@compiled
def _priority(rules: RuleTables, meld: int) -> int:
    """How much a meld deserves another card. One that is already a run has little use for it."""
    useful_length = rules.length[meld] if rules.length[meld] < RUN_LENGTH else 1
    for_kind = _PRIORITY_IF_CLEAN * (rules.wilds[meld] == 0) + _PRIORITY_IF_SEQUENCE * (rules.is_set[meld] == 0)
    return int(_PRIORITY_PER_CARD * useful_length + for_kind)


@compiled
def add_naturals(state: DealState, rules: RuleTables, keep: int) -> None:
    """Add each card that fits, first where it brings a run nearest, so long as `keep` cards stay in hand."""
    seat = state.turn
    side = side_of(seat)
    while state.held[seat] > keep and state.once[seat] & state.fits[side]:
        best_place = 0
        best_priority = 0
        for place in range(state.meld_count[side]):
            meld = state.melds[side, place]
            priority = _priority(rules, meld) * (state.once[seat] & rules.fits[meld] != 0)
            best_place += (place - best_place) * (priority > best_priority)
            best_priority = max(priority, best_priority)
        meld = state.melds[side, best_place]
        card = lowest(state.once[seat] & rules.fits[meld])
        put(state, rules, card, best_place, rules.after[meld, card])
        summarise_melds(state, rules, side)


@inlined
def _consider_sequences(state: DealState, rules: RuleTables, weights: PolicyWeights, wild_gain: float) -> None:
    hand = state.once[state.turn]
    free_place = state.meld_count[side_of(state.turn)]

    # The lowest three cards of each row. The rest of the row will follow them.
    rows = row_starts(hand)
    starts = rows & ~(rows << 1)
    while starts:
        low = lowest(starts)
        consider_meld(state, rules, weights, free_place, (low, low + 1, card_at(low + 2)))
        starts = without_lowest(starts)

    # Two cards that are in no row, with a wild beside or between them.
    if not hand & WILDS or wild_gain + weights.new_sequence + weights.new_with_wild < _HOPELESS_GAIN:
        return
    loose = positions(hand & PLAIN) & ~(rows | rows << 1 | rows << 2)
    for distance in (1, 2):
        starts = loose & loose >> distance
        while starts:
            low = lowest(starts)
            cards = card_at(low), card_at(low + distance), wild_for(hand, 1 << low)
            consider_meld(state, rules, weights, free_place, cards)
            starts = without_lowest(starts)


@inlined
def _consider_sets(state: DealState, rules: RuleTables, weights: PolicyWeights, wild_gain: float) -> None:
    once, twice = state.once[state.turn], state.twice[state.turn]
    free_place = state.meld_count[side_of(state.turn)]
    _singles, pairs, triples = ranks_held(once, twice)
    ranks = triples
    if once & WILDS and wild_gain + weights.new_set + weights.new_with_wild >= _HOPELESS_GAIN:
        ranks |= pairs & PLAIN
    ranks &= rules.set_cards & FIRST_LANE
    while ranks:
        first, second, third = three_of_rank(once, twice, lowest(ranks))
        if third == NO_CARD:
            third = first_wild(once)
        consider_meld(state, rules, weights, free_place, (first, second, third))
        ranks = without_lowest(ranks)


@compiled
def _places_worth_a_wild(state: DealState, rules: RuleTables, wild_gain: float) -> int:
    """A bit for each meld that takes a wild from the hand, and for which that may pay."""
    hand = state.once[state.turn]
    side = side_of(state.turn)
    places = 0
    for place in range(state.meld_count[side]):
        meld = state.melds[side, place]
        completes_run = rules.length[meld] == RUN_LENGTH - 1
        bridges_gap = hand & rules.near[meld] != 0
        # Otherwise the wild would only leave the hand. That must nearly pay by itself, and on a run only in a hurry.
        may_shed = (wild_gain >= _HOPELESS_WILD_GAIN) & ((rules.length[meld] < RUN_LENGTH) | (state.haste != 0))
        places |= ((hand & rules.dirties[meld] != 0) & (completes_run | bridges_gap | may_shed)) << place
    return places


@inlined
def _consider_wilds_on_melds(state: DealState, rules: RuleTables, weights: PolicyWeights, wild_gain: float) -> None:
    places = _places_worth_a_wild(state, rules, wild_gain)
    while places:
        place = lowest(places)
        places = without_lowest(places)
        meld = state.melds[side_of(state.turn), place]
        cards = state.once[state.turn] & rules.dirties[meld]
        if count(cards & WILDS) > 1:  # Only the best of several wilds is worth scoring.
            cards = cards & PLAIN | 1 << wild_for(cards, rules.fits[meld])
        while cards:
            consider_meld(state, rules, weights, place, (lowest(cards), NO_CARD, NO_CARD))
            cards = without_lowest(cards)


@not_inlined
def play_gainful_meld(state: DealState, rules: RuleTables, weights: PolicyWeights, keep: int, haste: float) -> bool:
    """Make the best new meld or addition of a wild, if its gain is above 0. Say whether there was one."""
    state.haste = ALL_HASTE if owes_meld(state) else haste
    spare_cards = state.held[state.turn] - keep
    wild_gain = rough_wild_gain(state, weights)
    stopping = rate_doing_nothing(weights.networks)
    begin_considering(state, stopping)
    if spare_cards >= SHORTEST_MELD:
        _consider_sequences(state, rules, weights, wild_gain)
        if rules.set_cards:
            _consider_sets(state, rules, weights, wild_gain)
    if spare_cards > 0 and state.once[state.turn] & state.dirties[side_of(state.turn)]:
        _consider_wilds_on_melds(state, rules, weights, wild_gain)
    state.haste = 0
    if state.best_gain == stopping:
        return False
    play_best_meld(state, rules)
    return True


@not_inlined
def lay_melds(state: DealState, rules: RuleTables, weights: PolicyWeights, keep: int, haste: float) -> None:
    """Make each meld and addition whose gain is above 0, best first, so long as `keep` cards stay in hand.

    While the seat owes a meld, any will do. It may still owe one at the end.
    """
    seat = state.turn
    # A lone card is kept to close with. If that may not be a wild, a plain card waits until the wilds are down.
    wilds_go_first = keep == 1 and not rules.close_on_wild
    while True:
        waiting = count_wilds(state.once[seat], state.twice[seat]) if wilds_go_first else 0
        add_naturals(state, rules, keep + waiting)
        if not play_gainful_meld(state, rules, weights, keep, haste):
            return
