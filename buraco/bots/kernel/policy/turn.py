"""A whole turn of the policy, and the parts of one from which the search makes its plans."""

from buraco.bots.kernel.engine.turns import discard, owes_meld, pick_up_pot_or_close
from buraco.bots.kernel.jit import compiled, entry_point, overwrite
from buraco.bots.kernel.layout import WILDS, DealState, RuleTables
from buraco.bots.kernel.masks import without_lowest
from buraco.bots.kernel.networks.discarding import correct_costs
from buraco.bots.kernel.outlook import assess
from buraco.bots.kernel.policy.discarding import cheaper_than, cheapest, estimate_costs
from buraco.bots.kernel.policy.drawing import draw_or_take
from buraco.bots.kernel.policy.going_out import try_going_out
from buraco.bots.kernel.policy.meld_scoring import ALL_HASTE
from buraco.bots.kernel.policy.melding import lay_melds
from buraco.bots.kernel.policy.points_only import estimate_scores, lay_for_points
from buraco.bots.kernel.policy.weights import PolicyWeights
from buraco.bots.kernel.sides import side_of
from buraco.rules.going_out import SAFE_HAND

# When a way to go out is taken.
NEVER, IF_IT_PAYS, ALWAYS = 0, 1, 2

_CLEAR_COST = 3.5
"""A discard that costs this much more than the cheapest is not put to the network."""


@entry_point
def lay_down(  # noqa: PLR0913, PLR0917 - compiled code takes no object that could bundle them
    state: DealState, backup: DealState, rules: RuleTables, weights: PolicyWeights, haste: float, go_out: int
) -> None:
    """Do all the melding of a turn, as far as the discard or an empty hand. `backup` is scratch space."""
    assess(state, rules)
    if rules.only_cards_score:
        lay_for_points(state, rules)
        return
    if state.held[state.turn] and go_out != NEVER and try_going_out(state, backup, rules, weights, go_out == ALWAYS):
        return
    if not state.turns_left:
        haste = ALL_HASTE
    is_opening = state.opening_due[side_of(state.turn)] > 0
    if is_opening:
        overwrite(backup, state)
    lay_melds(state, rules, weights, SAFE_HAND, haste)
    if is_opening and owes_meld(state):
        overwrite(state, backup)


@entry_point
def weigh_discards(state: DealState, rules: RuleTables, weights: PolicyWeights, margin: float) -> int:
    """The mask of the discards worth a thought, whose `costs` it fills in.

    They are within `margin` of the cheapest by the rules of thumb. A wild is kept as long as it can still be used.
    """
    cards: int = state.once[state.turn] & ~state.barred
    keeps_wilds = state.turns_left > 0 or not rules.only_cards_score
    if keeps_wilds and cards & ~WILDS:
        cards &= ~WILDS
    if rules.only_cards_score:
        estimate_scores(state, rules, weights, cards)
        return cards
    cards = cheaper_than(state, cards, estimate_costs(state, rules, weights, cards) + margin)
    if without_lowest(cards) and not cards & WILDS:
        correct_costs(state, rules, weights.networks, cards)
    return cards


@compiled
def choose_discard(state: DealState, rules: RuleTables, weights: PolicyWeights) -> int:
    return cheapest(state, weigh_discards(state, rules, weights, _CLEAR_COST))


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
            discard(state, rules, choose_discard(state, rules, weights))
            return
