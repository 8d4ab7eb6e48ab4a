"""The network that corrects the gain from going out."""

from buraco.bots.kernel.jit import compiled, count
from buraco.bots.kernel.layout import EVERY_CARD, WILDS, DealState, RuleTables
from buraco.bots.kernel.masks import count_wilds
from buraco.bots.kernel.networks.context import survey_mover
from buraco.bots.kernel.networks.layout import GOING_OUT, Networks
from buraco.bots.kernel.networks.levels import level, pair, signed_level
from buraco.bots.kernel.networks.prospects import grade, promise
from buraco.bots.kernel.networks.rating import prime, rate, rate_doing_nothing
from buraco.bots.kernel.sides import other_side, partner_of, side_of

_POINTS_A_LEVEL = 15


@compiled
def rate_going_out(  # noqa: PLR0913, PLR0917 - compiled code takes no object that could bundle them
    state: DealState, before: DealState, rules: RuleTables, networks: Networks, rough: float, closing_margin: float
) -> float:
    """How much better the melding that led from `before` to `state` is than staying in."""
    seat = state.turn
    us = side_of(seat)
    them = other_side(us)
    clean_length_lost = max(before.longest_clean[us] - state.longest_clean[us], 0)
    runs_before = promise(before.once[seat] | before.runs_begun[us], before.melded_twice)
    runs_left = promise(state.runs_begun[us], state.melded_twice)
    details = (
        signed_level(closing_margin / _POINTS_A_LEVEL),
        signed_level((state.points[us] - before.points[us]) / _POINTS_A_LEVEL),
        pair(clean_length_lost, count_wilds(before.once[seat], before.twice[seat])),
        level(before.held[seat]),
        pair(before.longest_clean[us], state.meld_count[us] - before.meld_count[us]),
        pair(state.held[seat], state.pot_unused[partner_of(seat, state.players)]),
        pair(grade(runs_before, EVERY_CARD), grade(runs_left, EVERY_CARD)),
        pair(count(state.fits_near_run[us] & ~WILDS), count(state.fits_near_run[them] & ~WILDS) // 2),
    )
    prime(state, networks, GOING_OUT, survey_mover(state, rules))
    staying_in = rate_doing_nothing(networks)
    return rate(state, networks, GOING_OUT, rough, details) - staying_in
