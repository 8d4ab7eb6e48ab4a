"""The play-out policy's choice between the stock and the pile."""

from buraco.bots.kernel.engine.steps import draw, take
from buraco.bots.kernel.jit import compiled, count, entry_point, lowest
from buraco.bots.kernel.layout import FOR_POT, FOR_RUN, JOKERS, NO_CARD, PLAIN, TWOS, WILDS, DealState, ModeTables
from buraco.bots.kernel.masks import RANK_BITS, beside, in_rows, ranks_held
from buraco.bots.kernel.policy.meld_scoring import NOTHING, consider
from buraco.bots.kernel.policy.melding import of_rank, put_best, wild_for
from buraco.bots.kernel.policy.outlook import wants_to_close
from buraco.bots.kernel.policy.weights import PolicyWeights
from buraco.rules.going_out import SAFE_HAND

_MOST_IDLE_TAKES = 3
"""Fewer than the rules allow, since a draw moves the deal on."""
_FULL_HAND = 11


@compiled
def _pile_worth(table: DealState, rules: ModeTables, style: PolicyWeights) -> float:
    seat, side = table.turn, table.turn & 1
    hand, pile = table.once[seat] & PLAIN, table.pile_cards & PLAIN
    if table.aim == FOR_POT:
        worth, each = style.take_for_pot, style.pile_for_pot
    elif table.aim == FOR_RUN:
        worth, each = style.take_for_run, style.pile_for_run
    else:
        worth, each = style.take_for_close, style.pile_for_close
    each += style.pile_late * table.lateness + style.pile_danger * table.danger
    each += style.pile_full_hand * table.held[seat] / _FULL_HAND
    worth += each * (table.pile_size - 1) + style.take_lone_card * (table.pile_size == 1)
    worth += style.take_small_hand * 2 / (1 + table.held[seat])

    fitting = pile & (table.fits[side] | table.near[side] & beside((hand | pile) & table.fits[side], 1))
    worth += style.pile_wild * count(table.pile_cards & WILDS) + style.pile_denied * count(pile & table.fits[1 - side])
    worth += style.pile_fits * count(fitting) + style.pile_crowns * count(pile & table.crowns[side])
    worth += style.pile_twin * count(pile & hand)
    loose = pile & ~fitting
    in_row = loose & ~hand & in_rows(hand | pile)
    worth += style.pile_in_row * count(in_row) + style.pile_near * count(loose & table.near[side])
    loose &= ~in_row
    worth += style.pile_neighbour * count(loose & ~hand & beside(hand | pile, 1))
    if rules.sets:
        _singles, pairs, triples = ranks_held(hand | pile, table.twice[seat] | hand & pile)
        worth += style.pile_in_set * count(loose & triples) + style.pile_pair * count(loose & pairs & ~triples)
    return float(worth)


@compiled
def _consider_top_on_melds(table: DealState, rules: ModeTables, style: PolicyWeights, top: int, spare: int) -> None:
    hand, side = table.once[table.turn], table.turn & 1
    for place in range(table.meld_count[side]):
        meld = table.melds[side, place]
        if rules.after[meld, top]:
            consider(table, rules, style, place, (top, NO_CARD, NO_CARD))
        elif spare > 0 and rules.near[meld] >> top & 1:
            helper = hand & rules.fits[meld] & beside(1 << top, 1)
            if helper or hand & WILDS:
                card = lowest(helper) if helper else wild_for(hand, top)
                consider(table, rules, style, place, (card, top, NO_CARD))


@compiled
def _consider_top_in_new_melds(table: DealState, rules: ModeTables, style: PolicyWeights, top: int) -> None:
    once, twice, free = table.once[table.turn], table.twice[table.turn], table.meld_count[table.turn & 1]
    is_wild = WILDS >> top & 1
    kin = once & PLAIN if is_wild else once & (beside(1 << top, 1) | beside(1 << top, 2))
    while kin:
        card = lowest(kin)
        kin &= kin - 1
        others = kin & (beside(1 << card, 1) | beside(1 << card, 2))
        if is_wild and rules.sets:
            others |= (kin | twice & 1 << card) & JOKERS << (card & RANK_BITS)
        elif not is_wild and once & WILDS and PLAIN >> card & 1:
            others |= 1 << wild_for(once, top)
        while others:
            consider(table, rules, style, free, (top, card, lowest(others)))
            others &= others - 1
    if rules.sets and not is_wild:
        first, second, _third = of_rank(once, twice, top & RANK_BITS)
        if second == NO_CARD and once & WILDS:
            second = lowest(once & JOKERS or once & TWOS)
        if NO_CARD not in (first, second):
            consider(table, rules, style, free, (top, first, second))


@compiled
def _find_closed_take(table: DealState, rules: ModeTables, style: PolicyWeights) -> bool:
    """Leave the best way to play the top card as the table's best move."""
    top = table.pile[table.pile_size - 1]
    spare = table.held[table.turn] + table.pile_size - 1 - SAFE_HAND
    if table.aim == FOR_POT:
        spare += SAFE_HAND
    elif table.aim != FOR_RUN and spare < SAFE_HAND and wants_to_close(table, rules, style):
        spare += 1
    table.best_gain = NOTHING
    if spare >= 0:
        _consider_top_on_melds(table, rules, style, top, spare)
    if spare >= SAFE_HAND:
        _consider_top_in_new_melds(table, rules, style, top)
    if table.best_gain == NOTHING:
        return False
    side = table.turn & 1
    return not (
        table.best_place < table.meld_count[side]
        and rules.bonus[table.best_meld] < rules.bonus[table.melds[side, table.best_place]]
    )


@entry_point
def take_appeal(table: DealState, rules: ModeTables, style: PolicyWeights) -> float:
    """Above 0 where the pile is better than a draw."""
    if not table.pile_size or table.idle_takes >= _MOST_IDLE_TAKES:
        return NOTHING
    if rules.pile_is_open:
        return _pile_worth(table, rules, style)
    if not (rules.pile_is_closed and _find_closed_take(table, rules, style)):
        return NOTHING
    return _pile_worth(table, rules, style) + style.take_price * min(table.best_gain, 0) / 4


@compiled
def begin_turn(table: DealState, rules: ModeTables, style: PolicyWeights) -> None:
    if take_appeal(table, rules, style) <= 0:
        draw(table, rules)
        return
    take(table, rules)
    if rules.pile_is_closed:
        put_best(table, rules)
