"""What can be told of a hand's prospects, for the inputs of several networks."""

from typing import TypeAlias

from buraco.bots.kernel.jit import compiled, count
from buraco.bots.kernel.layout import EVERY_LANE, PLAIN, DealState, RuleTables
from buraco.bots.kernel.masks import cards_at, copies, count_wilds, in_rows, positions, ranks_held, within_two
from buraco.bots.kernel.sides import other_side, seats_of, side_of
from buraco.rules.cards import ACE, HIGH_ACE
from buraco.rules.melds import RUN_LENGTH

Gone: TypeAlias = tuple[int, int]
"""Two masks: the cards of which one copy or both can no longer be drawn, and those of which neither can."""
Promise: TypeAlias = tuple[int, int, int, int]
"""Four masks: the cards of each possible run of which at least four cards are at hand, five, six, and all seven."""

_RUN_STARTS = EVERY_LANE * sum(1 << rank for rank in range(ACE, HIGH_ACE - RUN_LENGTH + 2))


@compiled
def shown_by(state: DealState, side: int) -> int:
    first, last = seats_of(side, state.players)
    return int(state.shown[first] | state.shown[last])


@compiled
def gone_for_mover(state: DealState) -> Gone:
    """What the mover knows to be melded, in its own hand, in the pile or with an opponent."""
    seat = state.turn
    once = state.melded_once
    twice = state.melded_twice | state.twice[seat]
    twice |= once & state.once[seat]
    once |= state.once[seat]
    twice |= once & state.pile_cards
    once |= state.pile_cards
    theirs = shown_by(state, other_side(side_of(seat)))
    return once | theirs, twice | once & theirs


@compiled
def outs(cards: int, gone: Gone) -> int:
    """How many copies of these plain cards may still be drawn."""
    once, twice = gone
    return count(cards & PLAIN & ~once) + count(cards & PLAIN & ~twice)


@compiled
def sets_held(rules: RuleTables, once: int, twice: int) -> tuple[int, int]:
    """Of the ranks that may form a set, the cards of those held at least twice, and at least three times."""
    if not rules.set_cards:
        return 0, 0
    _singles, pairs, triples = ranks_held(once, twice)
    return pairs & rules.set_cards, triples & rules.set_cards


@compiled
def sort_hand(state: DealState, rules: RuleTables, side: int, once: int, twice: int) -> tuple[int, int, int]:
    """A hand's plain cards as three masks: those ready to go down with no wild, those one card short, and the loose."""
    plain = once & PLAIN
    pairs, triples = sets_held(rules, once, twice)
    ready = plain & (state.fits[side] | in_rows(once) | triples)
    nearly = plain & ~ready & (state.near[side] | within_two(plain) | pairs)
    return ready, nearly, plain & ~ready & ~nearly


@compiled
def wanted(state: DealState, rules: RuleTables, side: int, once: int, twice: int) -> int:
    """The plain cards that a hand could meld at once with no wild, if it got one of them."""
    filled = positions(once)
    completing = filled << 1 & filled << 2 | filled << 1 & filled >> 1 | filled >> 1 & filled >> 2
    pairs, _triples = sets_held(rules, once, twice)
    return int(state.fits[side] | cards_at(completing) | pairs) & PLAIN


@compiled
def cards_stuck(nearly: int, loose: int, once: int, twice: int) -> int:
    """About how many cards a hand could not put down, if each wild took two with it."""
    short_of_a_wild = copies(nearly, twice) - 2 * count_wilds(once, twice)
    return copies(loose, twice) + max(short_of_a_wild, 0)


@compiled
def _add_bits(first: int, second: int, third: int) -> tuple[int, int]:
    """At each bit, the sum of three masks: its ones and its twos."""
    return first ^ second ^ third, first & second | third & (first ^ second)


@compiled
def _runs_from(starts: int) -> int:
    """The cards of the runs that begin at these positions."""
    two = starts | starts << 1
    four = two | two << 2
    return cards_at(four | four << 3)


@compiled
def promise(at_hand: int, dead: int) -> Promise:
    """How near these cards are to each clean run that lacks no dead card."""
    have, possible = positions(at_hand), positions(at_hand | ~dead)
    two = possible & possible >> 1
    four = two & two >> 2
    starts = four & four >> 3 & _RUN_STARTS
    # The seven positions from every start are counted at once, in binary, with a mask for each digit.
    low_ones, low_twos = _add_bits(have, have >> 1, have >> 2)
    high_ones, high_twos = _add_bits(have >> 3, have >> 4, have >> 5)
    ones, carried = _add_bits(low_ones, high_ones, have >> 6)
    twos, fours = _add_bits(low_twos, high_twos, carried)
    starts &= fours
    return (
        _runs_from(starts),
        _runs_from(starts & (ones | twos)),
        _runs_from(starts & twos),
        _runs_from(starts & twos & ones),
    )


@compiled
def promise_if_needed(rules: RuleTables, at_hand: int, dead: int) -> Promise:
    """The same where closing needs a clean run. Elsewhere it tells the policy too little to be worth its time."""
    return promise(at_hand, dead) if rules.needs_clean_run else (0, 0, 0, 0)


@compiled
def grade(runs: Promise, cards: int) -> int:
    """From 0 to 4, how many of a promise's masks have any of the cards."""
    four, five, six, seven = runs
    return (four & cards != 0) + (five & cards != 0) + (six & cards != 0) + (seven & cards != 0)
