"""The inputs of the network that corrects the gain from going out."""

from buraco.bots.kernel.jit import compiled, count
from buraco.bots.kernel.layout import WILDS, DealState
from buraco.bots.kernel.networks.levels import level, pair, signed_level
from buraco.bots.kernel.networks.rating import Details
from buraco.bots.kernel.sides import partner_of, side_of

_POINTS_A_LEVEL = 15
_PADDING = (0, 0, 0, 0, 0, 0, 0, 0, 0, 0)


@compiled
def way_out_details(state: DealState, before: DealState, closing_margin: float) -> Details:
    """The details of the melding that led from `before` to `state`."""
    seat = state.turn
    side = side_of(seat)
    clean_length_lost = max(before.longest_clean[side] - state.longest_clean[side], 0)
    details = (
        signed_level(closing_margin / _POINTS_A_LEVEL),
        signed_level((state.points[side] - before.points[side]) / _POINTS_A_LEVEL),
        pair(clean_length_lost, count(before.once[seat] & WILDS)),
        level(before.held[seat]),
        pair(before.longest_clean[side], state.meld_count[side] - before.meld_count[side]),
        level(state.pot_unused[partner_of(seat, state.players)]),
    )
    return details + _PADDING
