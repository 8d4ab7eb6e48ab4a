"""The network that corrects the cost of a discard."""

from buraco.bots.kernel.jit import compiled, count, lowest
from buraco.bots.kernel.layout import LANE, PLAIN, DealState, RuleTables
from buraco.bots.kernel.masks import beside, has_card, same_rank, within_two, without, without_lowest
from buraco.bots.kernel.networks.context import survey_mover
from buraco.bots.kernel.networks.layout import DISCARDING, Networks
from buraco.bots.kernel.networks.levels import level, marked, marked_window, memberships, pair, window
from buraco.bots.kernel.networks.prospects import gone_for_mover, grade, outs, promise_if_needed, sort_hand, wanted
from buraco.bots.kernel.networks.rating import prime, rate
from buraco.bots.kernel.sides import next_seat, other_side, partner_of, side_of

_LONGEST_MELD = 15


@compiled
def _longest_served(state: DealState, rules: RuleTables, side: int, card: int) -> int:
    """A level for the side's longest meld on which the card goes, now or after one other, and whether it is clean."""
    longest = 0
    if has_card(state.fits[side] | state.near[side], card):
        for place in range(state.meld_count[side]):
            meld = state.melds[side, place]
            its_level = 2 * min(rules.length[meld], _LONGEST_MELD) + (rules.wilds[meld] == 0)
            longest = max(longest, its_level * has_card(rules.fits[meld] | rules.near[meld], card))
    return longest


@compiled
def correct_costs(state: DealState, rules: RuleTables, networks: Networks, cards: int) -> None:
    """Correct the state's `costs` of these plain cards. They can then be compared only with each other."""
    seat = state.turn
    us = side_of(seat)
    them = other_side(us)
    following = next_seat(seat, state.players)
    once, twins = state.once[seat], state.twice[seat]
    hand = once & PLAIN
    theirs, passed = state.shown[following], state.passed[following]
    partners = state.shown[partner_of(seat, state.players)]
    pile = state.pile_cards
    gone = gone_for_mover(state)
    scarce, dead = gone
    ready, _nearly, _loose = sort_hand(state, rules, us, once, twins)
    our_wants = wanted(state, rules, us, once, twins) & ~hand
    their_wants = wanted(state, rules, them, theirs | pile if rules.pile_is_open else theirs, 0)
    bridged = beside(state.fits[us] & (~dead | hand), 1)
    uses_to_us = state.fits[us], state.near[us], state.far[us], bridged, state.fits_near_run[us]
    uses_to_them = state.fits[them], state.near[them], state.far[them], their_wants, state.fits_near_run[them]
    our_runs = promise_if_needed(rules, once | partners | state.runs_begun[us], dead)
    their_runs = promise_if_needed(rules, theirs | state.runs_begun[them] | pile, dead & ~hand)

    prime(state, networks, DISCARDING, survey_mover(state, rules))
    while cards:
        card = lowest(cards)
        cards = without_lowest(cards)
        rank = same_rank(card)
        kept, twins_kept = without(once, twins, card)
        details = (
            marked(card % LANE, has_card(ready, card)),
            marked_window(hand, card, has_card(twins, card)),
            window(dead & ~hand, card),
            marked_window(scarce & ~hand, card, has_card(dead, card)),
            pair(outs(rank, gone), count(hand & rank) + count(twins & rank) - 1),
            level(outs(wanted(state, rules, us, kept, twins_kept) & ~state.fits[us], gone)),
            pair(outs(our_wants & within_two(1 << card), gone), has_card(state.melded_once, card)),
            pair(grade(our_runs, 1 << card), has_card(twins, card) + 2 * has_card(state.runs_begun[us], card)),
            pair(grade(their_runs, 1 << card), has_card(theirs | pile | state.in_clean_sequences[them], card)),
            memberships(card, uses_to_us),
            memberships(card, uses_to_them),
            _longest_served(state, rules, us, card),
            _longest_served(state, rules, them, card),
            window(theirs, card),
            window(partners, card),
            window(pile, card),
            window(passed, card),
            pair(count(passed & rank), count(theirs & rank)),
            pair(count(pile & rank), count(partners & rank)),
        )
        state.costs[card] = -rate(state, networks, DISCARDING, -state.costs[card], details)
