"""A whole turn of the policy, and the parts of one from which the search makes its plans."""

from buraco.bots.kernel.engine.turns import discard, owes_meld, pick_up_pot_or_close
from buraco.bots.kernel.jit import entry_point, overwrite
from buraco.bots.kernel.layout import DealState, RuleTables
from buraco.bots.kernel.policy.discarding import cheapest_discard
from buraco.bots.kernel.policy.drawing import draw_or_take
from buraco.bots.kernel.policy.going_out import try_going_out
from buraco.bots.kernel.policy.melding import ALL_HASTE, lay_melds
from buraco.bots.kernel.policy.outlook import assess
from buraco.bots.kernel.policy.points_only import discard_for_points, lay_for_points
from buraco.bots.kernel.policy.weights import PolicyWeights
from buraco.bots.kernel.sides import side_of
from buraco.rules.going_out import SAFE_HAND

# When a way to go out is taken.
NEVER, IF_IT_PAYS, ALWAYS = 0, 1, 2


@entry_point
def lay_down(  # noqa: PLR0913, PLR0917 - compiled code takes no object that could bundle them
    state: DealState, backup: DealState, rules: RuleTables, weights: PolicyWeights, haste: float, go_out: int
) -> None:
    """Do all the melding of a turn, as far as the discard or an empty hand. `backup` is scratch space."""
    assess(state, rules)
    if rules.only_cards_score:
        lay_for_points(state, rules)
        return
    if not state.turns_left:
        haste = ALL_HASTE
    is_opening = state.opening_due[side_of(state.turn)] > 0
    if is_opening:
        overwrite(backup, state)
    lay_melds(state, rules, weights, SAFE_HAND, haste)
    if is_opening and owes_meld(state):
        overwrite(state, backup)
    if state.held[state.turn] and go_out != NEVER:
        try_going_out(state, backup, rules, weights, go_out == ALWAYS)


@entry_point
def choose_discard(state: DealState, rules: RuleTables, weights: PolicyWeights, cards: int) -> tuple[int, float]:
    """The best of these cards to discard, and what that costs."""
    if rules.only_cards_score:
        return discard_for_points(state, rules, weights, cards)
    return cheapest_discard(state, rules, weights, cards)


@entry_point
def finish_turn(state: DealState, backup: DealState, rules: RuleTables, weights: PolicyWeights) -> None:
    """Play whatever is left of the turn."""
    seat = state.turn
    if not state.has_drawn:
        state.step_count = 0
        assess(state, rules)
        draw_or_take(state, backup, rules, weights)
    while not state.ended:
        if not state.held[seat]:
            pick_up_pot_or_close(state)
            continue
        lay_down(state, backup, rules, weights, 0.0, IF_IT_PAYS)
        if state.held[seat]:
            card, _cost = choose_discard(state, rules, weights, state.once[seat] & ~state.barred)
            discard(state, rules, card)
            return
