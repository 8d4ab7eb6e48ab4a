"""The network that corrects the gain from a meld or an addition."""

from buraco.bots.kernel.jit import compiled, count
from buraco.bots.kernel.layout import JOKERS, LANE, NO_MELD, PLAIN, DealState, RuleTables
from buraco.bots.kernel.masks import beside, count_wilds, ranks_held
from buraco.bots.kernel.networks.context import survey_mover
from buraco.bots.kernel.networks.layout import MELDING, Networks
from buraco.bots.kernel.networks.levels import flags, level, marked, pair, signed_level
from buraco.bots.kernel.networks.prospects import (
    cards_stuck,
    gone_for_mover,
    grade,
    outs,
    promise_if_needed,
    shown_by,
    sort_hand,
    wanted,
)
from buraco.bots.kernel.networks.rating import prime, rate
from buraco.bots.kernel.sides import other_side, partner_of, side_of


@compiled
def rate_meld(  # noqa: PLR0913, PLR0917 - compiled code takes no object that could bundle them
    state: DealState,
    rules: RuleTables,
    networks: Networks,
    rough: float,
    melds: tuple[int, int],
    played: tuple[int, int],
    rest: tuple[int, int, int],
) -> float:
    """The gain from one move.

    `melds` is the meld before and after, `played` the first card and the mask of all, and `rest` the masks and size
    of the hand that is left.
    """
    before, after = melds
    first_card, used = played
    once, twice, cards_left = rest
    us = side_of(state.turn)
    them = other_side(us)
    plain = used & PLAIN
    fits, near = rules.fits[after] & PLAIN, rules.near[after]
    is_set = rules.is_set[after] > 0
    adds_wild = rules.wilds[after] > rules.wilds[before]
    gone = gone_for_mover(state)
    partners = state.shown[partner_of(state.turn, state.players)] & ~state.once[state.turn]
    ready, nearly, loose = sort_hand(state, rules, us, once, twice)
    ranks_left, _pairs, _triples = ranks_held(once & PLAIN & rules.set_cards, 0)
    overlaps = flags(
        plain & state.near[us] != 0,
        plain & state.far[us] != 0,
        fits & state.fits[us] != 0,
        near & state.fits[us] != 0,
        fits & state.fits[them] != 0,
    )
    runs = promise_if_needed(rules, state.once[state.turn] | state.runs_begun[us], gone[1])
    details = (
        signed_level(rough),
        flags(before == NO_MELD, adds_wild, is_set, used & JOKERS != 0, rules.lets_close[after] > 0),
        marked(rules.length[after], adds_wild),
        marked(rules.length[before], rules.wilds[before] > 0),
        level(cards_left),
        pair(count(nearly | loose), count_wilds(once, twice)),
        pair(count(loose), count(ready)),
        pair(outs(fits, gone), is_set + 2 * adds_wild),
        pair(outs(near, gone), count(near & once)),
        pair(count(fits & partners), count(fits & shown_by(state, them))),
        pair(count(fits & state.pile_cards), count(near & state.pile_cards)),
        overlaps,
        pair(rules.cards_to_clean[after], count(rules.far[after] & once)),
        marked(first_card % LANE, is_set),
        pair(count(plain & beside(once & PLAIN, 1)), count(plain & ranks_left)),
        pair(count(fits & gone[1]), count(plain & once)),
        pair(grade(runs, plain), grade(runs, rules.clean_cards[before])),
        marked(cards_stuck(nearly, loose, once, twice), is_set),
        level(outs(wanted(state, rules, us, once, twice) | fits, gone)),
    )
    if not state.is_primed_for_melds:
        prime(state, networks, MELDING, survey_mover(state, rules))
        state.is_primed_for_melds = True
    return rate(state, networks, MELDING, rough, details)
