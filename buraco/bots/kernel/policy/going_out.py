"""The policy's way to an empty hand, for the pot or to close."""

from buraco.bots.kernel.engine.turns import owes_meld
from buraco.bots.kernel.jit import compiled, count, entry_point, inlined, overwrite
from buraco.bots.kernel.layout import FOR_POT, PLAIN, WILDS, DealState, RuleTables
from buraco.bots.kernel.masks import count_wilds, in_rows, ranks_held, within_two
from buraco.bots.kernel.networks.context import survey_mover
from buraco.bots.kernel.networks.going_out import way_out_details
from buraco.bots.kernel.networks.layout import GOING_OUT
from buraco.bots.kernel.networks.rating import rate, rate_doing_nothing
from buraco.bots.kernel.policy.meld_scoring import ALL_HASTE
from buraco.bots.kernel.policy.melding import lay_melds
from buraco.bots.kernel.policy.weights import PolicyWeights
from buraco.bots.kernel.sides import other_side, side_of
from buraco.rules.melds import RUN_LENGTH

_MEAN_CARD_POINTS = 9
_CLOSING_LEAD_UNIT = 10
_PER_POINT = 0.1
_MOST_CLOSING_GAIN = 8.0
_CARDS_RESCUED_BY_A_WILD = 2
_SLACK = 2
"""The discard, and one card that may fit once another has been added."""


@compiled
def _is_within_reach(state: DealState, rules: RuleTables) -> bool:
    """Whether the hand might be emptied, by a quick count that spares most turns the attempt."""
    seat = state.turn
    side = side_of(seat)
    needs_clean_run = rules.needs_clean_run and state.aim != FOR_POT and not state.may_close[side]
    if needs_clean_run and state.longest_clean[side] + state.held[seat] < RUN_LENGTH:
        return False

    once, twice = state.once[seat], state.twice[seat]
    plain = once & PLAIN
    wilds = count_wilds(once, twice)
    sure = state.fits[side] | in_rows(once)
    possible = sure | state.near[side]
    if wilds:
        possible |= state.far[side] | within_two(plain)
    if rules.set_cards:
        _singles, pairs, triples = ranks_held(once & rules.set_cards, twice & rules.set_cards)
        sure |= triples
        possible |= pairs if wilds else triples
    stranded = count(plain & ~possible)
    doubtful = count(plain & ~sure)
    return stranded <= 1 and doubtful <= _CARDS_RESCUED_BY_A_WILD * wilds + _SLACK


@entry_point
def can_go_out(state: DealState, rules: RuleTables) -> bool:
    """Whether the rules let a hand of one card or none go out."""
    seat = state.turn
    if state.once[seat] & state.barred or owes_meld(state):
        return False
    if state.aim == FOR_POT:
        return True
    if not state.may_close[side_of(seat)]:
        return False
    if not state.held[seat]:
        return rules.close_by_melding
    return rules.close_on_wild or not state.once[seat] & WILDS


@compiled
def closing_margin(state: DealState, rules: RuleTables, weights: PolicyWeights) -> float:
    """How many points beyond enough the side would lead by on closing now, if other hands hold average cards."""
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
    return float(lead - _CLOSING_LEAD_UNIT * weights.closing_lead)


@compiled
def _pot_gain(state: DealState, before: DealState, rules: RuleTables, weights: PolicyWeights) -> float:
    seat = state.turn
    side = side_of(seat)
    points_lost = max(before.points[side] - state.points[side], 0)
    gain = weights.pot_value - _PER_POINT * points_lost
    gain += weights.pot_wild_spent * count(before.once[seat] & WILDS)
    if rules.needs_clean_run:
        gain += weights.pot_clean_length_lost * max(before.longest_clean[side] - state.longest_clean[side], 0)
    return float(gain)


@compiled
def _pays_off(state: DealState, before: DealState, rules: RuleTables, weights: PolicyWeights) -> bool:
    """Whether going out is worth the melding that led from `before` to `state`."""
    margin = closing_margin(state, rules, weights)
    if state.aim == FOR_POT:
        if state.once[state.turn] & WILDS:
            return False  # The discard would be a wild.
        gain = _pot_gain(state, before, rules, weights)
    elif state.turns_left:
        gain = min(max(_PER_POINT * margin, -_MOST_CLOSING_GAIN), _MOST_CLOSING_GAIN)
    else:
        return True
    survey_mover(state, rules)
    staying_in = rate_doing_nothing(state, weights.networks)
    return rate(state, weights.networks, GOING_OUT, gain, way_out_details(state, before, margin)) > staying_in


@inlined
def try_going_out(
    state: DealState, backup: DealState, rules: RuleTables, weights: PolicyWeights, at_any_cost: bool
) -> None:
    """Lay down to one card or none if that can be done and pays off, and otherwise leave the state as it was."""
    if not _is_within_reach(state, rules):
        return
    overwrite(backup, state)
    needs_discard = state.aim != FOR_POT and not rules.close_by_melding
    lay_melds(state, rules, weights, 1 if needs_discard else 0, ALL_HASTE)
    is_out = state.held[state.turn] <= 1 and can_go_out(state, rules)
    if is_out and (at_any_cost or _pays_off(state, backup, rules, weights)):
        return
    overwrite(state, backup)
