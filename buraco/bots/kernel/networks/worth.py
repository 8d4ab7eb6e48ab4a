"""The networks that rate what a hand, a meld or a suit will add to a side's score. They read every hand."""

from buraco.bots.kernel.engine.scoring import points_in
from buraco.bots.kernel.jit import compiled, count, lowest
from buraco.bots.kernel.layout import FIRST_LANE, LANE, LANES, PLAIN, SUITED, WILDS, DealState, RuleTables
from buraco.bots.kernel.masks import beside, count_wilds, in_rows, joined, same_suit
from buraco.bots.kernel.networks.layout import HAND_WORTH, MELD_WORTH, SUIT_WORTH, Networks
from buraco.bots.kernel.networks.levels import flags, level, marked, pair
from buraco.bots.kernel.networks.prospects import Gone, cards_stuck, grade, outs, promise, sort_hand, wanted
from buraco.bots.kernel.networks.rating import rate
from buraco.bots.kernel.sides import other_side, partner_of, seats_of, side_of
from buraco.rules.melds import RUN_LENGTH

POINTS_UNIT = 20
"""A worth is rated in these."""

_HAND_POINTS_A_LEVEL = 16
_OUTS_A_LEVEL = 6
_TOP_LEVEL = 31


@compiled
def _held_by(state: DealState, side: int) -> int:
    first, last = seats_of(side, state.players)
    return int(state.once[first] | state.once[last])


@compiled
def rate_hand(state: DealState, rules: RuleTables, networks: Networks, seat: int, gone: Gone) -> float:
    us = side_of(seat)
    their_fits = state.fits[other_side(us)]
    once, twice = state.once[seat], state.twice[seat]
    plain = once & PLAIN
    ready, nearly, loose = sort_hand(state, rules, us, once, twice)
    wants = wanted(state, rules, us, once, twice)
    partner = partner_of(seat, state.players)
    partner_wants = wanted(state, rules, us, state.once[partner], state.twice[partner])
    pile = state.pile_cards & PLAIN
    once_with_pile, twice_with_pile = joined(once, twice, state.pile_cards)
    ready_with_pile, nearly_with_pile, loose_with_pile = sort_hand(state, rules, us, once_with_pile, twice_with_pile)
    stuck = cards_stuck(nearly, loose, once, twice)
    top = 1 << state.pile[state.pile_size - 1] if state.pile_size else 0
    is_pot_unused = state.pot_unused[seat] > 0
    details = (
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
        marked(stuck, once & WILDS != 0),
        pair(stuck, outs(wants, gone) // _OUTS_A_LEVEL),
        marked(cards_stuck(nearly_with_pile, loose_with_pile, once_with_pile, twice_with_pile), top & wants != 0),
        level(count(ready_with_pile & ~ready)),
        pair(state.idle_takes, state.pile_size - (state.pile_size > 0)),
        pair(count_wilds(once, twice), count(state.fits_near_run[us] & PLAIN) // 2),
    )
    return rate(state, networks, HAND_WORTH, 0.0, details)


@compiled
def _grown(rules: RuleTables, meld: int, cards: int) -> int:
    """The meld with all of these cards that fit it."""
    while cards & rules.fits[meld]:
        card = lowest(cards & rules.fits[meld])
        meld = rules.after[meld, card]
        cards &= ~(1 << card)
    return meld


@compiled
def rate_meld_on_table(  # noqa: PLR0913, PLR0917 - compiled code takes no object that could bundle them
    state: DealState, rules: RuleTables, networks: Networks, side: int, meld: int, gone: Gone
) -> float:
    ours = _held_by(state, side)
    theirs = _held_by(state, other_side(side))
    fits, near, far = rules.fits[meld] & PLAIN, rules.near[meld], rules.far[meld]
    grown = _grown(rules, meld, ours)
    suit = same_suit(fits)
    is_dirty = rules.wilds[meld] > 0
    is_set = rules.is_set[meld] > 0
    is_longest = rules.length[meld] == state.longest_clean[side]
    lacking = suit & SUITED & ~ours & ~rules.clean_cards[meld] if rules.clean_cards[meld] else 0
    details = (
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
        pair(count(lacking), count(lacking & gone[1] & ~state.pile_cards)),
    )
    return rate(state, networks, MELD_WORTH, 0.0, details)


@compiled
def rate_suits(state: DealState, networks: Networks, side: int, gone: Gone) -> float:
    """The worth of the runs that the side may yet make, in all four suits."""
    first, last = seats_of(side, state.players)
    ours, theirs = _held_by(state, side), _held_by(state, other_side(side))
    begun, pile = state.runs_begun[side], state.pile_cards
    twins = state.twice[first] | state.twice[last] | ours & begun
    dead = gone[1] & ~pile
    runs = promise(ours | begun, dead)
    with_pile = promise(ours | begun | pile, dead)
    with_theirs = promise(ours | begun, dead & ~theirs)
    from_hand = promise(ours, dead)
    second_runs = promise(twins, dead)
    lacking = SUITED & ~ours & ~state.in_clean_sequences[side]
    worth = 0.0
    for lane in range(LANES):
        suit = FIRST_LANE << lane * LANE & SUITED
        details = (
            pair(grade(runs, suit), (begun & suit != 0) + 2 * (state.in_clean_sequences[side] & ~begun & suit != 0)),
            pair(grade(with_pile, suit), count(pile & suit & lacking)),
            pair(grade(with_theirs, suit), count(with_theirs[1] & suit & lacking & theirs)),
            pair(grade(from_hand, suit), grade(second_runs, suit)),
            pair(outs(runs[1] & suit & lacking, gone), outs(runs[2] & suit & lacking, gone)),
            level(outs(runs[0] & suit & lacking, gone)),
            marked(count(ours & suit), ours & WILDS != 0),
            pair(count(twins & suit), count(ours & suit & state.in_clean_sequences[side])),
            level(count(begun & suit)),
            level(count(theirs & suit)),
            level(outs(suit, gone)),
            marked(count(lacking & suit), lacking & suit & dead != 0),
            pair(count(lacking & suit & dead), count(lacking & suit & dead & theirs)),
            pair(count(ours & suit & in_rows(ours)), count(ours & suit & state.fits[other_side(side)])),
        )
        worth += rate(state, networks, SUIT_WORTH, 0.0, details)
    return worth
