"""The network that says how likely another seat is to hold a card, from what everyone has seen it do."""

from buraco.bots.kernel.jit import compiled, count
from buraco.bots.kernel.layout import LANE, WILDS, DealState, RuleTables
from buraco.bots.kernel.masks import has_card, same_rank
from buraco.bots.kernel.networks.context import survey
from buraco.bots.kernel.networks.layout import HOLDING, Networks
from buraco.bots.kernel.networks.levels import level, memberships, pair, window
from buraco.bots.kernel.networks.prospects import wanted
from buraco.bots.kernel.networks.rating import rate
from buraco.bots.kernel.sides import other_side, side_of

RATING_UNIT = 4
"""A card whose rating is this much higher is e times as likely."""

_EVERY_CARD = -1


@compiled
def _window(cards: int, card: int) -> int:
    return 0 if has_card(WILDS, card) else window(cards, card)


@compiled
def rate_holding(state: DealState, rules: RuleTables, networks: Networks, seat: int, card: int) -> float:
    """The rating of a card as one of the seat's hidden ones. Call `assess` first."""
    us = side_of(seat)
    them = other_side(us)
    shown, passed = state.shown[seat], state.passed[seat]
    rank = same_rank(card)
    after_a_turn = _EVERY_CARD if state.turns_had[seat] else 0
    is_wanted = has_card(wanted(state, rules, us, shown, 0), card)
    details = (
        card % LANE,
        level(state.turns_had[seat]),
        level(max(state.held[seat] - count(shown), 0)),
        _window(shown, card),
        _window(passed, card),
        _window(state.melded_twice, card),
        _window(state.melded_once, card),
        _window(state.pile_cards, card),
        pair(count(state.melded_once & rank), count(shown & rank)),
        pair(count(state.pile_cards & rank), count(passed & rank)),
        memberships(card, (state.fits[us], state.near[us], state.far[us], WILDS, after_a_turn)),
        memberships(card, (state.fits[them], state.fits_near_run[them], state.near[them], WILDS, after_a_turn)),
        pair(state.turns_had[seat], has_card(WILDS, card) + 2 * is_wanted),
        0,
        0,
        0,
    )
    survey(state, rules, seat, shown, 0)
    return rate(state, networks, HOLDING, 0.0, details)
