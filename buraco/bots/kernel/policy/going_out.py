"""The policy's way to an empty hand, for the pot or to close."""

from buraco.bots.kernel.engine.turns import owes_meld
from buraco.bots.kernel.jit import compiled, count, entry_point, inlined, overwrite
from buraco.bots.kernel.layout import FOR_POT, PLAIN, SUITED, WILDS, DealState, RuleTables
from buraco.bots.kernel.masks import beside, copies, count_wilds, in_rows, ranks_held, same_suit, within_two
from buraco.bots.kernel.networks.going_out import rate_going_out
from buraco.bots.kernel.networks.prospects import sets_held
from buraco.bots.kernel.policy.meld_scoring import ALL_HASTE
from buraco.bots.kernel.policy.melding import lay_melds, play_gainful_meld
from buraco.bots.kernel.policy.weights import PolicyWeights
from buraco.bots.kernel.sides import other_side, side_of
from buraco.rules.melds import RUN_LENGTH

_MEAN_CARD_POINTS = 9
_CLOSING_LEAD_UNIT = 10
_PER_POINT = 0.1
_MOST_CLOSING_GAIN = 8.0
_CARDS_RESCUED_BY_A_WILD = 2


@compiled
def _might_make_closing_run(state: DealState, rules: RuleTables) -> bool:
    seat = state.turn
    side = side_of(seat)
    once, twice = state.once[seat], state.twice[seat]
    for place in range(state.meld_count[side]):
        meld = state.melds[side, place]
        if rules.needs_clean_run and rules.wilds[meld] and not rules.cards_to_clean[meld]:
            continue
        fits = rules.fits[meld]
        more = copies(once & fits, twice) if rules.is_set[meld] else count(once & same_suit(fits) & SUITED)
        with_a_wild = once & WILDS != 0 and not (rules.needs_clean_run or rules.wilds[meld])
        if rules.length[meld] + more + with_a_wild >= RUN_LENGTH:
            return True
    return bool(state.held[seat] >= RUN_LENGTH)


@compiled
def _is_within_reach(state: DealState, rules: RuleTables) -> bool:
    """Whether the hand might be emptied, by a quick count that spares most turns the attempt."""
    seat = state.turn
    side = side_of(seat)
    once, twice = state.once[seat], state.twice[seat]
    plain = once & PLAIN
    wilds = count_wilds(once, twice)
    pairs, triples = sets_held(rules, once, twice)
    # A card that is near a meld fits too, if the hand has the card between.
    sure = state.fits[side] | in_rows(once) | triples | state.near[side] & beside(once & state.fits[side], 1)
    with_a_wild = state.near[side] | within_two(plain) | pairs | state.far[side] & beside(once, 1)
    doubtful = plain & ~sure
    rescued = min(copies(doubtful & with_a_wild, twice), _CARDS_RESCUED_BY_A_WILD * wilds)
    if copies(doubtful, twice) - rescued > 1:  # That one is the discard.
        return False
    return state.aim == FOR_POT or state.may_close[side] > 0 or _might_make_closing_run(state, rules)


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
    return rate_going_out(state, before, rules, weights.networks, gain, margin) > 0


@compiled
def _has_added_their_mates(state: DealState, before: DealState, rules: RuleTables) -> bool:
    """Whether the cards that are left might have made a meld with one that fitted the table, and so went first."""
    seat = state.turn
    added = before.once[seat] & before.fits[side_of(seat)]
    same_ranks, _pairs, _triples = ranks_held(added & rules.set_cards, 0)
    return bool(state.once[seat] & (same_ranks | within_two(added)))


@inlined
def try_going_out(
    state: DealState, backup: DealState, rules: RuleTables, weights: PolicyWeights, at_any_cost: bool
) -> bool:
    """Lay down to one card or none if that can be done and pays off. Otherwise change nothing, and say no."""
    if not _is_within_reach(state, rules):
        return False
    seat = state.turn
    needs_discard = state.aim != FOR_POT and not rules.close_by_melding
    keep = 1 if needs_discard else 0
    overwrite(backup, state)
    lay_melds(state, rules, weights, keep, ALL_HASTE)
    if state.held[seat] > 1 and _has_added_their_mates(state, backup, rules):
        overwrite(state, backup)
        play_gainful_meld(state, rules, weights, keep, ALL_HASTE)
        lay_melds(state, rules, weights, keep, ALL_HASTE)
    is_out = state.held[seat] <= 1 and can_go_out(state, rules)
    if is_out and (at_any_cost or _pays_off(state, backup, rules, weights)):
        return True
    overwrite(state, backup)
    return False
