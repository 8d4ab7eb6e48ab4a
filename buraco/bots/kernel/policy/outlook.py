"""How the deal stands, from what the seat to move can see."""

from buraco.bots.kernel.engine.turns import pot_is_waiting
from buraco.bots.kernel.jit import compiled
from buraco.bots.kernel.layout import FOR_CLOSE, FOR_POT, FOR_RUN, POT_SIZE, DealState, RuleTables
from buraco.bots.kernel.policy.weights import PolicyWeights
from buraco.bots.kernel.sides import other_side, seats_of, side_of

_MEAN_CARD_POINTS = 9
_CLOSING_LEAD_UNIT = 10


@compiled
def assess(state: DealState, rules: RuleTables) -> None:
    """Work out the state's `aim`, `turns_left`, `lateness` and `danger` for the seat to move."""
    us = side_of(state.turn)
    if pot_is_waiting(state, us):
        state.aim = FOR_POT
    elif state.may_close[us]:
        state.aim = FOR_CLOSE
    else:
        state.aim = FOR_RUN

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


@compiled
def wants_to_close(state: DealState, rules: RuleTables, weights: PolicyWeights) -> bool:
    """Whether closing now would leave the side far enough ahead, if the cards in other hands are average ones."""
    if not state.turns_left:
        return True
    us = side_of(state.turn)
    them = other_side(us)
    lead = state.points[us] - state.points[them] + state.head_start[us] + rules.closing_bonus
    if not state.pot_taken[us]:
        lead -= rules.pot_penalty
    if not state.pot_taken[them]:
        lead += rules.pot_penalty
    for seat in range(state.players):
        if seat == state.turn:
            continue
        pays_for_pot = state.pot_unused[seat] and not rules.unused_pot_costs_cards
        penalty = rules.pot_penalty if pays_for_pot else _MEAN_CARD_POINTS * state.held[seat]
        if side_of(seat) == us:
            lead -= penalty
        else:
            lead += penalty
    return bool(lead >= _CLOSING_LEAD_UNIT * weights.closing_lead)
