"""The networks that forecast a deal's scores. They read every hand, so only a sample is ever put to them."""

from buraco.bots.kernel.engine.scoring import points_in
from buraco.bots.kernel.jit import compiled, count, entry_point, lowest
from buraco.bots.kernel.layout import PLAIN, SIDE_COUNT, WILDS, DealState, RuleTables
from buraco.bots.kernel.masks import beside, count_wilds, in_rows, same_suit
from buraco.bots.kernel.networks.context import survey, survey_mover
from buraco.bots.kernel.networks.layout import HAND_WORTH, MELD_WORTH, SPREAD, Networks
from buraco.bots.kernel.networks.levels import flags, level, marked, pair, signed_level
from buraco.bots.kernel.networks.prospects import Gone, outs, sort_hand, wanted
from buraco.bots.kernel.networks.rating import Details, rate
from buraco.bots.kernel.outlook import assess
from buraco.bots.kernel.sides import next_seat, other_side, partner_of, seats_of, side_of
from buraco.rules.melds import RUN_LENGTH

POINTS_UNIT = 20
"""The worth of a hand or a meld is rated in these."""

_LEAST_SPREAD = 50
_USUAL_ROOT_OF_SPREAD = 15.0
_HAND_POINTS_A_LEVEL = 16
_TOP_LEVEL = 31
_PADDING = (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)


@compiled
def _held_by(state: DealState, side: int) -> int:
    first, last = seats_of(side, state.players)
    return int(state.once[first] | state.once[last])


@compiled
def _gone(state: DealState) -> Gone:
    """What is in neither the stock nor a pot."""
    twice = state.melded_twice | state.melded_once & state.pile_cards
    once = state.melded_once | state.pile_cards
    for seat in range(state.players):
        twice |= state.twice[seat] | once & state.once[seat]
        once |= state.once[seat]
    return once, twice


@compiled
def _hand_details(state: DealState, rules: RuleTables, seat: int, gone: Gone) -> Details:
    us = side_of(seat)
    their_fits = state.fits[other_side(us)]
    once, twice = state.once[seat], state.twice[seat]
    plain = once & PLAIN
    ready, nearly, loose = sort_hand(state, rules, us, once, twice)
    wants = wanted(state, rules, us, once, twice)
    partner = partner_of(seat, state.players)
    partner_wants = wanted(state, rules, us, state.once[partner], state.twice[partner])
    pile = state.pile_cards & PLAIN
    ready_with_pile, nearly_with_pile, loose_with_pile = sort_hand(state, rules, us, once | pile, twice | once & pile)
    top = 1 << state.pile[state.pile_size - 1] if state.pile_size else 0
    is_pot_unused = state.pot_unused[seat] > 0
    return (
        level(count(ready)),
        level(count(nearly)),
        pair(count(loose), count(twice & loose)),
        pair(count(nearly | loose), count_wilds(once, twice)),
        level(outs(wants, gone)),
        min((points_in(rules, once) + points_in(rules, twice)) // _HAND_POINTS_A_LEVEL, _TOP_LEVEL),
        level(count(twice & PLAIN)),
        pair(count(pile & ready_with_pile), count(state.pile_cards & WILDS)),
        pair(count(pile & loose_with_pile), count(pile & nearly_with_pile)),
        flags(
            top & wants != 0, top & nearly_with_pile != 0, top & WILDS != 0, top & state.fits[us] != 0, is_pot_unused
        ),
        pair(count((nearly | loose) & their_fits), count(loose & ~their_fits)),
        pair(count(plain & partner_wants), count(plain & state.near[us])),
        level(count(plain & in_rows(_held_by(state, us)))),
        level(count(plain & beside(plain, 1) & beside(plain, 2))),
        level(count(plain & beside(plain, 1) & ~ready)),
        pair(state.opening_due[us] // POINTS_UNIT, state.pots_left),
    )


@compiled
def _grown(rules: RuleTables, meld: int, cards: int) -> int:
    """The meld with all of these cards that fit it."""
    while cards & rules.fits[meld]:
        card = lowest(cards & rules.fits[meld])
        meld = rules.after[meld, card]
        cards &= ~(1 << card)
    return meld


@compiled
def _meld_details(state: DealState, rules: RuleTables, side: int, meld: int, gone: Gone) -> Details:
    ours = _held_by(state, side)
    theirs = _held_by(state, other_side(side))
    fits, near, far = rules.fits[meld] & PLAIN, rules.near[meld], rules.far[meld]
    grown = _grown(rules, meld, ours)
    suit = same_suit(fits)
    is_dirty = rules.wilds[meld] > 0
    is_set = rules.is_set[meld] > 0
    is_longest = rules.length[meld] == state.longest_clean[side]
    return (
        marked(rules.length[meld], is_dirty),
        marked(rules.length[grown], is_dirty),
        pair(rules.length[grown], is_set + 2 * is_dirty),
        pair(outs(rules.fits[grown], gone), is_set),
        pair(outs(rules.near[grown], gone), count(rules.near[grown] & ours)),
        pair(outs(rules.far[grown], gone), count(rules.far[grown] & ours)),
        pair(count(fits & theirs), count(near & theirs)),
        pair(count(fits & state.pile_cards), count(near & state.pile_cards)),
        pair(rules.cards_to_clean[grown], rules.wilds[grown]),
        pair(max(RUN_LENGTH - rules.length[grown], 0), count(ours & WILDS)),
        pair(count(fits), count(near)),
        pair(count((near | far) & state.fits[side]), count(fits & state.fits[other_side(side)])),
        pair(count(fits & state.melded_twice), count(near & state.melded_twice)),
        flags(is_longest, is_dirty, rules.lets_close[grown] > 0, state.may_close[side] > 0, is_set),
        level(count(ours & suit & PLAIN)),
        level(outs(suit, gone)),
    )


@entry_point
def forecast(state: DealState, rules: RuleTables, networks: Networks) -> tuple[float, float, float]:
    """At the start of a turn, each side's expected score, and the lead that counts as about a 73% chance of winning.

    A score is what the side has melded, and what each of its hands and melds is rated to add.
    """
    assess(state, rules)
    gone = _gone(state)
    first, second = float(state.points[0]), float(state.points[1])
    seat = state.turn
    for seats_after_mover in range(state.players):
        side = side_of(seat)
        survey(state, rules, seat, state.once[seat], state.twice[seat])
        worth = rate(state, networks, HAND_WORTH, 0.0, _hand_details(state, rules, seat, gone))
        if seats_after_mover < SIDE_COUNT:
            for place in range(state.meld_count[side]):
                details = _meld_details(state, rules, side, state.melds[side, place], gone)
                worth += rate(state, networks, MELD_WORTH, 0.0, details)
        if side:
            second += POINTS_UNIT * worth
        else:
            first += POINTS_UNIT * worth
        seat = next_seat(seat, state.players)

    survey_mover(state, rules)
    lead = second - first if side_of(state.turn) else first - second
    root = rate(state, networks, SPREAD, _USUAL_ROOT_OF_SPREAD, (signed_level(lead / POINTS_UNIT),) + _PADDING)  # noqa: RUF005 - numba cannot unpack here
    return first, second, _LEAST_SPREAD + root * root
