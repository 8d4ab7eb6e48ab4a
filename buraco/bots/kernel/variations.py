"""The ways to end a turn that differ from a given plan by one change of mind."""

from typing import Annotated

import numpy as np

from buraco.bots.kernel.engine.turns import owes_meld, put, summarise_melds
from buraco.bots.kernel.jit import compiled, entry_point, lowest, overwrite
from buraco.bots.kernel.layout import MOST_STEPS, NO_CARD, NO_MELD, PLAIN, TWOS, WILDS, DealState, RuleTables
from buraco.bots.kernel.masks import first_wild, has_card, same_rank, same_suit, within_two, without, without_lowest
from buraco.bots.kernel.outlook import assess
from buraco.bots.kernel.policy.going_out import can_go_out
from buraco.bots.kernel.policy.meld_scoring import meld_made
from buraco.bots.kernel.policy.turn import ALWAYS, choose_discard, lay_down
from buraco.bots.kernel.policy.weights import PolicyWeights
from buraco.bots.kernel.sides import side_of
from buraco.bots.kernel.steps import DISCARD, PUT, pack_step, unpack_step
from buraco.bots.kernel.structs import Array, Struct

MOST_VARIATIONS = 240

_MIXER = 0x2545_F491_4F6C_DD1D
"""A large odd number, which spreads a hash over all of its bits."""


class Variations(Struct):
    """The plans found so far, no two with the same melding, and scratch space."""

    total: int
    plans: Annotated[Array, np.int64, (MOST_VARIATIONS, MOST_STEPS)]
    """A row of steps for each, ended by 0."""
    outcomes: Annotated[Array, np.int64, MOST_VARIATIONS]
    stem: DealState
    branch: DealState
    backup: DealState


@entry_point
def outcome_of(state: DealState) -> int:
    """A hash of the mover's hand and its side's melds, in whatever order they were laid."""
    side = side_of(state.turn)
    outcome: int = (state.once[state.turn] * _MIXER + state.twice[state.turn]) * _MIXER
    for place in range(state.meld_count[side]):
        mixed = state.melds[side, place] * _MIXER
        outcome += (mixed ^ mixed >> 29) * _MIXER
    return outcome


@compiled
def _keep(found: Variations, state: DealState, rules: RuleTables, weights: PolicyWeights) -> None:
    """Keep the state's melding with the policy's discard, if it is new, may end a turn and throws no wild away."""
    seat = state.turn
    if found.total == MOST_VARIATIONS or owes_meld(state):
        return
    if state.held[seat] <= 1 and not can_go_out(state, rules):
        return
    outcome = outcome_of(state)
    for index in range(found.total):
        if found.outcomes[index] == outcome:
            return
    discard = 0
    if state.held[seat]:
        card = choose_discard(state, rules, weights)
        closes = state.held[seat] == 1 and state.pot_taken[side_of(seat)]
        if has_card(WILDS, card) and not closes:
            return
        discard = pack_step(DISCARD, card, 0, 0)
    for index in range(state.step_count):
        found.plans[found.total, index] = state.steps[index]
    found.plans[found.total, state.step_count] = discard
    found.plans[found.total, state.step_count + 1] = 0
    found.outcomes[found.total] = outcome
    found.total += 1


@compiled
def _branch(
    found: Variations, rules: RuleTables, weights: PolicyWeights, place: int, cards: tuple[int, int, int]
) -> None:
    """Make one more move after the stem, if it is one. Then stop, or go on as the policy would."""
    meld = meld_made(found.stem, rules, place, cards)
    if meld == NO_MELD or found.total == MOST_VARIATIONS:
        return
    state = found.branch
    overwrite(state, found.stem)
    for card in cards:
        if card != NO_CARD:
            put(state, rules, card, place, meld)
    summarise_melds(state, rules, side_of(state.turn))
    assess(state, rules)
    _keep(found, state, rules, weights)
    lay_down(state, found.backup, rules, weights, 0.0, ALWAYS)
    _keep(found, state, rules, weights)


@compiled
def _useful_wilds(hand: int, neighbours: int) -> int:
    """One wild of a hand, and the 2 of the neighbours' suit. Any other would do no better."""
    if not hand & WILDS:
        return 0
    return 1 << first_wild(hand) | hand & TWOS & same_suit(neighbours)


@compiled
def _branch_on_additions(found: Variations, rules: RuleTables, weights: PolicyWeights) -> None:
    stem = found.stem
    hand = stem.once[stem.turn]
    side = side_of(stem.turn)
    for place in range(stem.meld_count[side]):
        meld = stem.melds[side, place]
        cards = (hand & PLAIN | _useful_wilds(hand, rules.fits[meld])) & (rules.fits[meld] | rules.dirties[meld])
        while cards:
            _branch(found, rules, weights, place, (lowest(cards), NO_CARD, NO_CARD))
            cards = without_lowest(cards)


@compiled
def _branch_on_new_melds(found: Variations, rules: RuleTables, weights: PolicyWeights) -> None:
    stem = found.stem
    hand = stem.once[stem.turn]
    free_place = stem.meld_count[side_of(stem.turn)]
    firsts = hand & PLAIN
    while firsts:
        first = lowest(firsts)
        mates = firsts & (within_two(1 << first) | same_rank(first) & rules.set_cards)
        seconds, twins = without(mates, stem.twice[stem.turn], first)
        firsts = without_lowest(firsts)
        while seconds:
            second = lowest(seconds)
            thirds, _twins = without(seconds, twins, second)
            thirds |= _useful_wilds(hand, 1 << first)
            seconds = without_lowest(seconds)
            while thirds:
                _branch(found, rules, weights, free_place, (first, second, lowest(thirds)))
                thirds = without_lowest(thirds)


@entry_point
def vary(
    found: Variations, start: DealState, rules: RuleTables, weights: PolicyWeights, plan: Annotated[Array, np.int64, 1]
) -> None:
    """Add to `found` each plan that follows this one for some moves, and then stops or makes any other.

    The mover has drawn, and its side needs no opening.
    """
    stem = found.stem
    overwrite(stem, start)
    index = 0
    while True:
        assess(stem, rules)
        _keep(found, stem, rules, weights)
        _branch_on_additions(found, rules, weights)
        _branch_on_new_melds(found, rules, weights)

        action, card, place, meld = unpack_step(plan[index])
        if action != PUT:
            return
        # The steps of one move name the same place and meld.
        while plan[index] == pack_step(PUT, card, place, meld):
            put(stem, rules, card, place, meld)
            index += 1
            card = unpack_step(plan[index])[1]
        summarise_melds(stem, rules, side_of(stem.turn))
