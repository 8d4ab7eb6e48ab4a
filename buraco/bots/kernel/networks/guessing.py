"""The network that says how likely another seat is to hold a card, from its other cards and what it has done."""

from buraco.bots.kernel.jit import compiled, count, not_inlined
from buraco.bots.kernel.layout import LANE, WILDS, DealState, RuleTables
from buraco.bots.kernel.masks import count_wilds, has_card, joined, same_rank
from buraco.bots.kernel.networks.context import survey
from buraco.bots.kernel.networks.layout import HOLDING, Networks
from buraco.bots.kernel.networks.levels import flags, level, memberships, pair, window
from buraco.bots.kernel.networks.prospects import wanted
from buraco.bots.kernel.networks.rating import prime, rate
from buraco.bots.kernel.sides import other_side, side_of

RATING_UNIT = 4
"""A card whose rating is this much higher is e times as likely."""


@compiled
def _window(cards: int, card: int) -> int:
    return 0 if has_card(WILDS, card) else window(cards, card)


@compiled
def prime_for_holding(state: DealState, rules: RuleTables, networks: Networks, seat: int) -> None:
    """Call `assess` first."""
    prime(state, networks, HOLDING, survey(state, rules, seat, state.shown[seat], 0))


@not_inlined
def rate_holding(  # noqa: PLR0913, PLR0917 - compiled code takes no object that could bundle them
    state: DealState, rules: RuleTables, networks: Networks, seat: int, rest: tuple[int, int], card: int
) -> float:
    """The rating of a card as a hidden one of the seat's, whose other cards have the masks in `rest`."""
    once, twice = rest
    us = side_of(seat)
    them = other_side(us)
    passed = state.passed[seat]
    rank = same_rank(card)
    is_wild = has_card(WILDS, card)
    wants = wanted(state, rules, us, once, twice)
    once_after, twice_after = joined(once, twice, 1 << card)
    new_wants = wanted(state, rules, us, once_after, twice_after) & ~wants
    details = (
        card % LANE,
        level(state.turns_had[seat]),
        _window(once, card),
        _window(passed, card),
        _window(state.melded_twice, card),
        _window(state.pile_cards, card),
        pair(count(state.melded_once & rank), count(once & rank) + count(twice & rank)),
        pair(count(state.pile_cards & rank), count(passed & rank)),
        memberships(card, (state.fits[us], state.near[us], state.far[us], WILDS, wants)),
        memberships(card, (state.fits[them], state.fits_near_run[them], state.near[them], WILDS, wants)),
        pair(state.turns_had[seat], is_wild + 2 * has_card(wants, card)),
        pair(count(new_wants), count(new_wants & passed)),
        flags(is_wild, count_wilds(once, twice) > 0, count_wilds(once, twice) > 1, new_wants != 0, once & wants != 0),
    )
    return rate(state, networks, HOLDING, 0.0, details)
