"""A side's score for a deal."""

from buraco.bots.kernel.jit import compiled, entry_point, lowest
from buraco.bots.kernel.layout import CLOSED, DealState, RuleTables
from buraco.bots.kernel.masks import without_lowest
from buraco.bots.kernel.sides import other_side, side_of


@compiled
def points_in(rules: RuleTables, cards: int) -> int:
    points = 0
    while cards:
        points += rules.value[lowest(cards)]
        cards = without_lowest(cards)
    return points


@entry_point
def score(state: DealState, rules: RuleTables, side: int) -> int:
    total: int = state.points[side]
    is_waived = rules.waives_pot_penalty and not state.pot_taken[other_side(side)]
    if not state.pot_taken[side] and not is_waived:
        total -= rules.pot_penalty
    if state.ended == CLOSED and side_of(state.turn) == side:
        total += rules.closing_bonus
    for seat in range(state.players):
        if side_of(seat) != side:
            continue
        if state.pot_unused[seat] and not rules.unused_pot_costs_cards:
            total -= rules.pot_penalty
        else:
            total -= points_in(rules, state.once[seat]) + points_in(rules, state.twice[seat])
    return total
