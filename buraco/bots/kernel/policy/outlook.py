"""How the deal stands, from what the seat to move can see. The policy never looks at a hidden card."""

from buraco.bots.kernel.engine.steps import pot_is_waiting
from buraco.bots.kernel.jit import compiled
from buraco.bots.kernel.layout import FOR_CLOSE, FOR_POT, FOR_RUN, POT, DealState, ModeTables
from buraco.bots.kernel.policy.weights import PolicyWeights

_MEAN_CARD_POINTS = 9


@compiled
def look_around(table: DealState, rules: ModeTables) -> None:
    side = table.turn & 1
    table.aim = FOR_POT if pot_is_waiting(table, side) else FOR_CLOSE if table.may_close[side] else FOR_RUN
    cards = table.stock_size + POT * table.pots_left - rules.last_draw_ends_deal
    if not table.has_drawn:
        cards -= rules.cards_drawn
    table.turns_left = max(cards, 0) // (table.players * rules.cards_drawn)
    table.lateness = 1 / (1 + table.turns_left)
    table.danger = 0
    if table.may_close[1 - side] and not pot_is_waiting(table, 1 - side):
        fewest = min(table.held[1 - side], table.held[table.players - 1 - side])
        table.danger = 3 / (2 + fewest)


@compiled
def wants_to_close(table: DealState, rules: ModeTables, style: PolicyWeights) -> bool:
    """Whether closing now would leave the side far enough ahead, if the cards in other hands are average ones."""
    side = table.turn & 1
    lead = table.points[side] - table.points[1 - side] + table.head_start[side] + rules.closing_bonus
    lead += rules.pot_penalty * (table.pot_taken[side] - table.pot_taken[1 - side])
    for seat in range(table.players):
        if seat != table.turn:
            cost = rules.pot_penalty if table.pot_unused[seat] else _MEAN_CARD_POINTS * table.held[seat]
            lead += -cost if seat & 1 == side else cost
    return bool(lead >= 10 * style.closing_lead or not table.turns_left)
