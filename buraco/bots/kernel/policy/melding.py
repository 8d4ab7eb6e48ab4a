"""The play-out policy's melds and additions."""

from buraco.bots.kernel.engine.steps import put, survey
from buraco.bots.kernel.jit import compiled, count, lowest
from buraco.bots.kernel.layout import JOKERS, LANE, NO_CARD, PLAIN, TWOS, WILDS, DealState, ModeTables
from buraco.bots.kernel.masks import RANK_BITS, card_at, places, ranks_held, without
from buraco.bots.kernel.policy.meld_scoring import consider, wild_urge
from buraco.bots.kernel.policy.weights import PolicyWeights
from buraco.rules.melds import RUN_LENGTH, SHORTEST_MELD

_FIRST_LANE = (1 << LANE) - 1
_LONG_SHOT = 4.0
"""The most that the details of a new meld are expected to add to its appeal."""


@compiled
def wild_for(hand: int, kin: int) -> int:
    """The wild to lay beside a card: its suit's own 2, which may yet turn natural, or else a joker."""
    own_two = hand & TWOS & _FIRST_LANE << (kin & ~RANK_BITS)
    return lowest(own_two or hand & JOKERS or hand & TWOS)


@compiled
def of_rank(once: int, twice: int, rank: int) -> tuple[int, int, int]:
    """The first three cards of a rank, as far as there are any."""
    once &= JOKERS << rank
    first = lowest(once) if once else NO_CARD
    once, twice = without(once, twice, first & 63)
    second = lowest(once) if once else NO_CARD
    once, twice = without(once, twice, second & 63)
    return first, second, lowest(once) if once else NO_CARD


@compiled
def put_best(table: DealState, rules: ModeTables) -> None:
    for index in range(SHORTEST_MELD):
        if table.best_cards[index] != NO_CARD:
            put(table, rules, table.best_cards[index], table.best_place, table.best_meld)
    survey(table, rules, table.turn & 1)


@compiled
def add_naturals(table: DealState, rules: ModeTables, keep: int) -> None:
    """Add each card that fits, first where it brings a run nearest."""
    seat, side = table.turn, table.turn & 1
    while table.held[seat] > keep and table.once[seat] & table.fits[side]:
        best_place, best_claim = 0, -1
        for place in range(table.meld_count[side]):
            meld = table.melds[side, place]
            if table.once[seat] & rules.fits[meld]:
                size = rules.length[meld] if rules.length[meld] < RUN_LENGTH else 1
                claim = 2 * size + 3 * (not rules.wilds[meld]) + 3 * (not rules.is_set[meld])
                if claim > best_claim:
                    best_place, best_claim = place, claim
        meld = table.melds[side, best_place]
        card = lowest(table.once[seat] & rules.fits[meld])
        put(table, rules, card, best_place, rules.after[meld, card])
        survey(table, rules, side)


@compiled
def _consider_sequences(table: DealState, rules: ModeTables, style: PolicyWeights, urge: float) -> None:
    hand, free = table.once[table.turn], table.meld_count[table.turn & 1]
    filled = places(hand)
    rows = filled & filled >> 1 & filled >> 2
    starts = rows & ~(rows << 1)
    while starts:
        low = lowest(starts)
        consider(table, rules, style, free, (low, low + 1, card_at(low + 2)))
        starts &= starts - 1
    if not hand & WILDS or urge + style.new_sequence + style.new_with_wild < -_LONG_SHOT:
        return
    filled = places(hand & PLAIN) & ~(rows | rows << 1 | rows << 2)
    for steps in (1, 2):
        starts = filled & filled >> steps
        while starts:
            low = lowest(starts)
            consider(table, rules, style, free, (card_at(low), card_at(low + steps), wild_for(hand, low)))
            starts &= starts - 1


@compiled
def _consider_sets(table: DealState, rules: ModeTables, style: PolicyWeights, urge: float) -> None:
    once, twice, free = table.once[table.turn], table.twice[table.turn], table.meld_count[table.turn & 1]
    _singles, pairs, triples = ranks_held(once, twice)
    may_use_wild = once & WILDS and urge + style.new_set + style.new_with_wild >= -_LONG_SHOT
    ranks = (triples | (pairs & PLAIN if may_use_wild else 0)) & _FIRST_LANE
    while ranks:
        first, second, third = of_rank(once, twice, lowest(ranks))
        if third == NO_CARD:
            third = lowest(once & JOKERS or once & TWOS)
        consider(table, rules, style, free, (first, second, third))
        ranks &= ranks - 1


@compiled
def _consider_wilds_on_melds(table: DealState, rules: ModeTables, style: PolicyWeights, urge: float) -> None:
    hand, side = table.once[table.turn], table.turn & 1
    for place in range(table.meld_count[side]):
        meld = table.melds[side, place]
        cards = hand & rules.dirties[meld]
        is_idle = rules.length[meld] != RUN_LENGTH - 1 and not hand & rules.near[meld]
        if not cards or (is_idle and (urge < 0 or (rules.length[meld] >= RUN_LENGTH and not table.haste))):
            continue
        if count(cards & WILDS) > 1:
            cards = cards & PLAIN | 1 << wild_for(cards, lowest(rules.fits[meld] | 1 << 62))
        while cards:
            consider(table, rules, style, place, (lowest(cards), NO_CARD, NO_CARD))
            cards &= cards - 1


@compiled
def lay(table: DealState, rules: ModeTables, style: PolicyWeights, keep: int, haste: float) -> None:
    """Make each move that appeals, best first, so long as `keep` cards stay in hand."""
    table.haste = haste
    while True:
        add_naturals(table, rules, keep)
        spare, urge = table.held[table.turn] - keep, wild_urge(table, style)
        table.best_gain = 0
        if spare >= SHORTEST_MELD:
            _consider_sequences(table, rules, style, urge)
            if rules.sets:
                _consider_sets(table, rules, style, urge)
        if spare > 0:
            _consider_wilds_on_melds(table, rules, style, urge)
        if not table.best_gain:
            break
        put_best(table, rules)
    table.haste = 0
