"""The play-out policy where nobody closes or takes the pile, so that only card values count.

Cheap cards stay in hand to be discarded, and wilds wait for the last turn, when they show where they rescue most.
"""

from buraco.bots.kernel.engine.steps import put, survey
from buraco.bots.kernel.jit import compiled, count, lowest
from buraco.bots.kernel.layout import JOKERS, LANE, NO_CARD, PLAIN, TWOS, WILDS, DealState, ModeTables
from buraco.bots.kernel.masks import RANK_BITS, ranks_held, without
from buraco.bots.kernel.policy.discarding import WILD_WORTH
from buraco.bots.kernel.policy.melding import add_naturals, of_rank
from buraco.bots.kernel.policy.weights import PolicyWeights
from buraco.rules.melds import SHORTEST_MELD

_RANKS = PLAIN & (1 << LANE) - 1
_DEAR_RANKS = _RANKS & (-1 << 9 | 1 << 1)
"""Nine to ace."""


@compiled
def _dearest(rules: ModeTables, cards: int) -> int:
    best = lowest(cards)
    while cards:
        if rules.value[lowest(cards)] > rules.value[best]:
            best = lowest(cards)
        cards &= cards - 1
    return best


@compiled
def _lay_set(table: DealState, rules: ModeTables, rank: int) -> None:
    """Three cards of the rank, or as many as there are and wilds for the rest."""
    once, twice = table.once[table.turn], table.twice[table.turn]
    first, second, third = of_rank(once, twice, rank)
    if second == NO_CARD:
        second = lowest(once & JOKERS or once & TWOS)
        once, twice = without(once, twice, second)
    if third == NO_CARD:
        third = lowest(once & JOKERS or once & TWOS)
    place = table.meld_count[table.turn & 1]
    for card in (first, second, third):
        put(table, rules, card, place, rules.laid[first, second, third])
    survey(table, rules, table.turn & 1)


@compiled
def _add(table: DealState, rules: ModeTables, cards: int, keep: int) -> None:
    seat, side = table.turn, table.turn & 1
    for place in range(table.meld_count[side]):
        while table.held[seat] > keep:
            meld = table.melds[side, place]
            fitting = table.once[seat] & cards & (rules.fits[meld] | rules.dirties[meld])
            if not fitting:
                break
            put(table, rules, lowest(fitting), place, rules.after[meld, lowest(fitting)])


@compiled
def _lay_last(table: DealState, rules: ModeTables) -> None:
    seat, side = table.turn, table.turn & 1
    while table.held[seat] > SHORTEST_MELD:
        once, twice = table.once[seat], table.twice[seat]
        wilds = count(once & WILDS) + count(twice & WILDS)
        singles, pairs, triples = ranks_held(once, twice)
        new = _RANKS & ~table.fits[side]
        # A second set of a rank makes room for two more wilds.
        ranks = triples & _RANKS or pairs & new * (wilds > 0) or singles & new * (wilds > 1)
        if not ranks:
            break
        _lay_set(table, rules, _dearest(rules, ranks))
    _add(table, rules, WILDS, 1)
    add_naturals(table, rules, 1)


@compiled
def lay_sets(table: DealState, rules: ModeTables) -> None:
    seat = table.turn
    if not table.turns_left:
        _lay_last(table, rules)
        return
    # Enough plain cards stay that no wild has to be discarded.
    keep = count(table.once[seat] & WILDS) + count(table.twice[seat] & WILDS) + 1
    new = ranks_held(table.once[seat], table.twice[seat])[2] & _DEAR_RANKS & ~table.fits[seat & 1]
    if new and table.held[seat] - SHORTEST_MELD >= keep:
        _lay_set(table, rules, lowest(new))
    if table.once[seat] & table.fits[seat & 1] & _DEAR_RANKS * JOKERS:
        _add(table, rules, _DEAR_RANKS * JOKERS, keep)


@compiled
def least_missed(table: DealState, rules: ModeTables, style: PolicyWeights, cards: int) -> tuple[int, float]:
    """The one of these cards that it costs least to discard, and that cost."""
    _singles, pairs, triples = ranks_held(table.once[table.turn], table.twice[table.turn])
    safe = triples | table.fits[table.turn & 1]
    alone = (style.share_alone + style.share_alone_late * table.lateness) / 4
    paired = (style.share_paired + style.share_paired_late * table.lateness) / 4
    best, least = 0, 2 * WILD_WORTH
    while cards:
        card = lowest(cards)
        cards &= ~(JOKERS << (card & RANK_BITS))  # Suits do not matter.
        if table.turns_left:
            share = 1.0 if safe >> card & 1 else paired if pairs >> card & 1 else alone
            cost = share * rules.value[card] + WILD_WORTH * (WILDS >> card & 1)
        else:
            cost = -rules.value[card]
        if cost < least:
            best, least = card, cost
    return best, least
