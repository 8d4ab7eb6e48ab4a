"""The policy's way to an empty hand, for the pot or to close."""

from buraco.bots.kernel.engine.turns import owes_meld
from buraco.bots.kernel.jit import compiled, count, entry_point, inlined, overwrite
from buraco.bots.kernel.layout import FOR_POT, PLAIN, WILDS, DealState, RuleTables
from buraco.bots.kernel.masks import count_wilds, in_rows, ranks_held, within_two
from buraco.bots.kernel.policy.melding import ALL_HASTE, lay_melds
from buraco.bots.kernel.policy.outlook import wants_to_close
from buraco.bots.kernel.policy.weights import PolicyWeights
from buraco.bots.kernel.sides import side_of
from buraco.rules.melds import RUN_LENGTH

_PER_POINT = 0.1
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
def _pays_off(state: DealState, before: DealState, rules: RuleTables, weights: PolicyWeights) -> bool:
    """Whether going out is worth the melding that led from `before` to `state`."""
    if state.aim != FOR_POT:
        return wants_to_close(state, rules, weights)
    seat = state.turn
    side = side_of(seat)
    if state.once[seat] & WILDS:
        return False  # The discard would be a wild.
    points_lost = max(before.points[side] - state.points[side], 0)
    gain = weights.pot_value - _PER_POINT * points_lost
    gain += weights.pot_wild_spent * count(before.once[seat] & WILDS)
    if rules.needs_clean_run:
        gain += weights.pot_clean_length_lost * max(before.longest_clean[side] - state.longest_clean[side], 0)
    return bool(gain > 0)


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
