"""How the deal stands, from what the seat to move can see."""

from buraco.bots.kernel.engine.turns import pot_is_waiting
from buraco.bots.kernel.jit import compiled
from buraco.bots.kernel.layout import FOR_CLOSE, FOR_POT, FOR_RUN, POT_SIZE, DealState, RuleTables
from buraco.bots.kernel.sides import other_side, seats_of, side_of


@compiled
def aim_of(state: DealState, side: int) -> int:
    if pot_is_waiting(state, side):
        return FOR_POT
    return FOR_CLOSE if state.may_close[side] else FOR_RUN


@compiled
def assess(state: DealState, rules: RuleTables) -> None:
    """Work out the state's `aim`, `turns_left`, `lateness` and `danger` for the seat to move."""
    us = side_of(state.turn)
    state.aim = aim_of(state, us)

    cards_to_draw = state.stock_size - rules.undrawn_cards
    if rules.pots_refill_stock:
        cards_to_draw += POT_SIZE * state.pots_left
    if rules.last_draw_ends_deal:
        cards_to_draw -= 1  # Whoever draws the last card gets no turn with it.
    if not state.has_drawn:
        cards_to_draw -= rules.cards_drawn
    state.turns_left = max(cards_to_draw, 0) // (state.players * rules.cards_drawn)
    state.lateness = 1 / (1 + state.turns_left)

    them = other_side(us)
    state.danger = 0
    if state.may_close[them] and not pot_is_waiting(state, them):
        first, last = seats_of(them, state.players)
        fewest = min(state.held[first], state.held[last])
        # 1 when an opponent is down to one card, a half at four cards, and a quarter at ten.
        state.danger = 3 / (2 + fewest)
