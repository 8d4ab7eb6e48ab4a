"""The network that corrects the gain from taking the pile."""

from buraco.bots.kernel.engine.turns import meld_at
from buraco.bots.kernel.jit import compiled, count
from buraco.bots.kernel.layout import NO_MELD, PLAIN, WILDS, DealState, RuleTables
from buraco.bots.kernel.masks import beside, count_wilds, in_rows, joined
from buraco.bots.kernel.networks.context import survey_mover
from buraco.bots.kernel.networks.layout import TAKING, Networks
from buraco.bots.kernel.networks.levels import flags, level, marked, pair, signed_level
from buraco.bots.kernel.networks.prospects import (
    cards_stuck,
    gone_for_mover,
    grade,
    outs,
    promise_if_needed,
    sort_hand,
    wanted,
)
from buraco.bots.kernel.networks.rating import prime, rate, rate_doing_nothing
from buraco.bots.kernel.sides import next_seat, other_side, partner_of, side_of

_MOST_ROUGH_GAIN = 6.0
"""The rules of thumb overrate a large pile when the hand is nearly out, by more than the network could take back."""


@compiled
def _price_of_closed_pile(state: DealState, rules: RuleTables) -> tuple[int, int]:
    """Two levels for the state's best move, which plays the top card."""
    before = meld_at(state, side_of(state.turn), state.best_place)
    meld = state.best_meld
    wilds_added = rules.wilds[meld] - rules.wilds[before]
    is_cleanable = rules.cards_to_clean[meld] > 0
    kind = flags(before == NO_MELD, wilds_added > 0, rules.is_set[meld] > 0, is_cleanable, rules.wilds[meld] > 0)
    return kind, pair(rules.length[meld], max(wilds_added, 0))


@compiled
def rate_take(state: DealState, rules: RuleTables, networks: Networks, rough: float) -> float:
    """How much better taking the pile is than drawing."""
    seat = state.turn
    us = side_of(seat)
    them = other_side(us)
    once, twice = state.once[seat], state.twice[seat]
    pile = state.pile_cards & PLAIN
    once_after, twice_after = joined(once, twice, state.pile_cards)
    ready_before, nearly_before, loose_before = sort_hand(state, rules, us, once, twice)
    ready, nearly, loose = sort_hand(state, rules, us, once_after, twice_after)
    gone = gone_for_mover(state)
    outs_before = outs(wanted(state, rules, us, once, twice), gone)
    outs_after = outs(wanted(state, rules, us, once_after, twice_after), gone)
    stuck_before = cards_stuck(nearly_before, loose_before, once, twice)
    stuck_after = cards_stuck(nearly, loose, once_after, twice_after)
    following = next_seat(seat, state.players)
    theirs = state.shown[following]
    their_wants = wanted(state, rules, them, theirs, 0)
    our_runs = promise_if_needed(rules, once_after | state.runs_begun[us], gone[1])
    their_runs = promise_if_needed(rules, theirs | pile | state.runs_begun[them], gone[1])
    new = pile & ~once & ~state.runs_begun[us]
    partner_wants = wanted(state, rules, us, state.shown[partner_of(seat, state.players)], 0)
    if rules.pile_is_closed:
        for_kind_of_pile = _price_of_closed_pile(state, rules)
    else:
        for_kind_of_pile = level(count(pile & in_rows(once_after))), level(count(pile & beside(once_after, 1)))
    details = (
        signed_level(rough),
        pair(count(pile & state.fits[us]), count(pile & state.fits_near_run[us])),
        pair(count(pile & state.fits[them]), count(pile & state.fits_near_run[them])),
        pair(count(pile & ready), count(state.pile_cards & WILDS)),
        level(count(ready & ~ready_before)),
        pair(count(pile & nearly), count(pile & state.near[us])),
        level(count(pile & loose)),
        pair(count(loose), count(loose & ~state.fits[them])),
        level(count(loose | nearly)),
        pair(count(pile & once), count(pile & state.far[us])),
        pair(count(pile & their_wants), count(pile & state.near[them])),
        pair(count(pile & partner_wants & ~ready), count(once & nearly & ~nearly_before)),
        level(outs_before),
        signed_level(outs_after - outs_before),
        for_kind_of_pile[0],
        for_kind_of_pile[1],
        marked(stuck_after, count_wilds(once_after, twice_after) > 0),
        signed_level(stuck_after - stuck_before),
        pair(stuck_before, count(loose_before & state.fits[them])),
        marked(count(pile & ready), state.pile_size > count(state.pile_cards)),
        pair(grade(our_runs, new), count(new & our_runs[0])),
        pair(grade(their_runs, pile & ~theirs), count(pile & ~theirs & their_runs[0])),
        pair(state.idle_takes, state.pile_size - 1),
        pair(max(state.held[following] - count(theirs), 0), count(theirs & ~their_wants & PLAIN)),
    )
    prime(state, networks, TAKING, survey_mover(state, rules))
    drawing = rate_doing_nothing(networks)
    return rate(state, networks, TAKING, min(max(rough, -_MOST_ROUGH_GAIN), _MOST_ROUGH_GAIN), details) - drawing
