"""The policy for a mode where only cards score, with no runs to build and no closing to race for.

Cheap cards stay in hand to be discarded. Wilds wait for the last turn, when it is clear where they rescue most points.
"""

from buraco.bots.kernel.engine.turns import put, summarise_melds
from buraco.bots.kernel.jit import compiled, inlined, lowest
from buraco.bots.kernel.layout import EVERY_LANE, FIRST_LANE, NO_CARD, PLAIN, WILDS, DealState, RuleTables
from buraco.bots.kernel.masks import (
    count_wilds,
    first_wild,
    has_card,
    ranks_held,
    three_of_rank,
    without,
    without_lowest,
)
from buraco.bots.kernel.policy.melding import add_naturals
from buraco.bots.kernel.policy.weights import PolicyWeights
from buraco.bots.kernel.sides import side_of
from buraco.rules.cards import ACE, KING
from buraco.rules.melds import SHORTEST_MELD

# A rank stands as its card in the first lane.
_PLAIN_RANKS = PLAIN & FIRST_LANE
_LOWEST_DEAR_RANK = 9
_DEAR_RANKS = sum(1 << rank for rank in (ACE, *range(_LOWEST_DEAR_RANK, KING + 1)))
_DEAR_CARDS = _DEAR_RANKS * EVERY_LANE
_SHARE_UNIT = 4


@compiled
def _dearest(rules: RuleTables, cards: int) -> int:
    best = lowest(cards)
    while cards:
        if rules.value[lowest(cards)] > rules.value[best]:
            best = lowest(cards)
        cards = without_lowest(cards)
    return best


@compiled
def _lay_set(state: DealState, rules: RuleTables, rank: int) -> None:
    """Lay three cards of the rank, or as many as there are and wilds for the rest."""
    side = side_of(state.turn)
    once, twice = state.once[state.turn], state.twice[state.turn]
    first, second, third = three_of_rank(once, twice, rank)
    if second == NO_CARD:
        second = first_wild(once)
        once, twice = without(once, twice, second)
    if third == NO_CARD:
        third = first_wild(once)
    place = state.meld_count[side]
    for card in (first, second, third):
        put(state, rules, card, place, rules.laid[first, second, third])
    summarise_melds(state, rules, side)


@compiled
def _add_cards(state: DealState, rules: RuleTables, cards: int, keep: int) -> None:
    """Add any of these cards wherever they go, so long as `keep` cards stay in hand."""
    seat = state.turn
    side = side_of(seat)
    for place in range(state.meld_count[side]):
        while state.held[seat] > keep:
            meld = state.melds[side, place]
            fitting = state.once[seat] & cards & (rules.fits[meld] | rules.dirties[meld])
            if not fitting:
                break
            card = lowest(fitting)
            put(state, rules, card, place, rules.after[meld, card])


@inlined
def _lay_on_last_turn(state: DealState, rules: RuleTables) -> None:
    """Lay all but a discard, starting with the sets that need the fewest wilds."""
    seat = state.turn
    while state.held[seat] > SHORTEST_MELD:
        once, twice = state.once[seat], state.twice[seat]
        wilds = count_wilds(once, twice)
        singles, pairs, triples = ranks_held(once, twice)
        unmelded = _PLAIN_RANKS & ~state.fits[side_of(seat)]
        # Even a rank that is on the table gets a new set, since that makes room for more wilds.
        ranks = triples & _PLAIN_RANKS
        if not ranks and wilds > 0:
            ranks = pairs & unmelded
        if not ranks and wilds > 1:
            ranks = singles & unmelded
        if not ranks:
            break
        _lay_set(state, rules, _dearest(rules, ranks))
    _add_cards(state, rules, WILDS, 1)
    add_naturals(state, rules, 1)


@inlined
def lay_for_points(state: DealState, rules: RuleTables) -> None:
    """Do a turn's melding. Before the last turn, only dear cards go down."""
    if not state.turns_left:
        _lay_on_last_turn(state, rules)
        return
    seat = state.turn
    side = side_of(seat)
    # The wilds stay, and one plain card, so that no wild has to be discarded.
    keep = count_wilds(state.once[seat], state.twice[seat]) + 1
    _singles, _pairs, triples = ranks_held(state.once[seat], state.twice[seat])
    new_ranks = triples & _DEAR_RANKS & ~state.fits[side]
    if new_ranks and state.held[seat] - SHORTEST_MELD >= keep:
        _lay_set(state, rules, lowest(new_ranks))
    if state.once[seat] & state.fits[side] & _DEAR_CARDS:
        _add_cards(state, rules, _DEAR_CARDS, keep)


@compiled
def estimate_scores(state: DealState, rules: RuleTables, weights: PolicyWeights, cards: int) -> None:
    """Fill in the state's `costs` of these cards, as what each is expected to score."""
    seat = state.turn
    _singles, pairs, triples = ranks_held(state.once[seat], state.twice[seat])
    meldable = triples | state.fits[side_of(seat)]
    share_alone = (weights.share_alone + weights.share_alone_late * state.lateness) / _SHARE_UNIT
    share_paired = (weights.share_paired + weights.share_paired_late * state.lateness) / _SHARE_UNIT

    while cards:
        card = lowest(cards)
        cards = without_lowest(cards)
        if has_card(meldable, card):
            share = 1.0
        elif has_card(pairs, card):
            share = share_paired
        else:
            share = share_alone
        # After the last turn, whatever stays in the hand counts against it.
        state.costs[card] = share * rules.value[card] if state.turns_left else -rules.value[card]
