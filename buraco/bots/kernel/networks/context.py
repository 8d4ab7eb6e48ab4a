"""The inputs that every network gets: how the deal stands for one seat."""

from typing import TypeAlias

from buraco.bots.kernel.jit import compiled, count
from buraco.bots.kernel.layout import PLAIN, DealState, RuleTables
from buraco.bots.kernel.masks import count_wilds
from buraco.bots.kernel.networks.levels import level, marked, pair, signed_level
from buraco.bots.kernel.networks.prospects import sort_hand
from buraco.bots.kernel.outlook import aim_of
from buraco.bots.kernel.sides import next_seat, other_side, partner_of, side_of

Context: TypeAlias = tuple[int, int, int, int, int, int, int, int, int, int, int, int, int, int, int, int]

SEATS_AFTER_MOVER = 0
"""The input that says whose context it is."""

_AIMS = 3
_POINTS_A_LEVEL = 25


@compiled
def _way_to_a_run(state: DealState, side: int) -> int:
    return pair(state.longest_clean[side], (state.fits_near_run[side] != 0) + 2 * state.may_close[side])


@compiled
def survey(state: DealState, rules: RuleTables, seat: int, once: int, twice: int) -> Context:
    """The context for a seat that holds these cards. Call `assess` first."""
    us = side_of(seat)
    them = other_side(us)
    following = next_seat(seat, state.players)
    _ready, nearly, loose = sort_hand(state, rules, us, once, twice)
    lead = state.points[us] - state.points[them] + state.head_start[us]
    return (
        (seat - state.turn) & (state.players - 1),
        aim_of(state, them) + _AIMS * (aim_of(state, us) + _AIMS * rules.close_on_wild),
        level(state.held[seat]),
        level(state.held[partner_of(seat, state.players)]),
        level(state.held[following]),
        level(state.held[partner_of(following, state.players)]),
        marked(level(state.turns_left), rules.pots_refill_stock),
        signed_level(lead / _POINTS_A_LEVEL),
        level(state.pile_size),
        pair(count(nearly | loose), count_wilds(once, twice)),
        level(count(loose)),
        _way_to_a_run(state, us),
        _way_to_a_run(state, them),
        pair(state.meld_count[us], state.meld_count[them] // 2),
        level(count(state.fits[us] & PLAIN)),
        level(count(state.fits[them] & PLAIN)),
    )


@compiled
def survey_mover(state: DealState, rules: RuleTables) -> Context:
    return survey(state, rules, state.turn, state.once[state.turn], state.twice[state.turn])
