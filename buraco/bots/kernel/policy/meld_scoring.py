"""The policy's gain from one meld or addition."""

from buraco.bots.kernel.engine.turns import meld_at
from buraco.bots.kernel.jit import compiled, count, entry_point, lowest
from buraco.bots.kernel.layout import (
    FOR_CLOSE,
    FOR_POT,
    FOR_RUN,
    NO_CARD,
    NO_MELD,
    PLAIN,
    TWOS,
    WILDS,
    DealState,
    RuleTables,
)
from buraco.bots.kernel.masks import beside, count_wilds, joined, without
from buraco.bots.kernel.networks.melding import rate_meld
from buraco.bots.kernel.policy.weights import PolicyWeights, when
from buraco.bots.kernel.sides import side_of
from buraco.rules.melds import RUN_LENGTH

NO_MOVE = -1e9
"""A gain below that of any real move."""
ALL_HASTE = 200.0
"""Enough haste to outweigh any cost of a meld."""

_CLEAR_LOSS = -6.0
"""A move with less gain than this is not put to the network."""
_FEW_CARDS = 3
_PER_BONUS_POINT = 0.05
_SPOILING_A_RUN = -60.0
_SET_OF_TWOS = -60.0
_HASTE_PER_CARD = 1 / 8


@compiled
def _wild_weight(state: DealState, weights: PolicyWeights) -> float:
    weight = when(state.aim == FOR_POT, weights.wild_for_pot) + when(state.aim == FOR_RUN, weights.wild_for_run)
    return weight + when(state.aim == FOR_CLOSE, weights.wild_for_close)


@compiled
def rough_wild_gain(state: DealState, weights: PolicyWeights) -> float:
    """Roughly the gain that any move with a wild starts from. Most such moves can be ruled out by this alone."""
    spare_wilds = count_wilds(state.once[state.turn], state.twice[state.turn]) - 1
    gain = _wild_weight(state, weights) + weights.wild_spare * spare_wilds + state.haste
    return gain + weights.lay_late * state.lateness + weights.lay_danger * state.danger


@compiled
def _wild_gain(state: DealState, rules: RuleTables, weights: PolicyWeights, before: int, reached: int) -> float:
    """The gain from the wild that turns the meld `before` into the meld `reached`."""
    side = side_of(state.turn)
    length = rules.length[reached]
    needs_run = not state.may_close[side]

    gain = _wild_weight(state, weights)
    for_length = weights.wild_meld_size * min(length, RUN_LENGTH) / 2  # The weight is for each two cards.
    gain += for_length + when(rules.is_set[reached], weights.wild_on_set)
    gain += when(before == NO_MELD, weights.new_with_wild)
    for_closing = when(needs_run & (rules.lets_close[reached] > 0), weights.wild_lets_close)
    gain += when(length >= RUN_LENGTH, weights.wild_makes_run + for_closing)
    # The whole weight if one card would make the 2 natural, and half if it takes three.
    to_clean = rules.cards_to_clean[reached]
    gain += when(to_clean > 0, weights.wild_cleanable * 2 / (1 + to_clean))
    spoils_best_start = needs_run & rules.needs_clean_run & (rules.length[before] >= state.longest_clean[side])
    gain += when(spoils_best_start & (to_clean == 0), weights.wild_on_longest_clean * length / RUN_LENGTH)
    return float(gain)


@compiled
def _timing_gain(state: DealState, weights: PolicyWeights, cards: int, cards_left: int) -> float:
    """The gain from starting a meld with these cards now, rather than keeping them."""
    side = side_of(state.turn)
    for_run = weights.new_for_run + when(cards_left <= _FEW_CARDS, weights.new_leaves_few)
    gain = when(state.aim == FOR_POT, weights.new_for_pot) + when(state.aim == FOR_RUN, for_run)
    splits = cards & state.near[side] != 0
    nearly_splits = cards & state.far[side] != 0
    return gain + when(splits, weights.new_splits) + when(nearly_splits > splits, weights.new_nearly_splits)


@compiled
def _kind_gain(rules: RuleTables, weights: PolicyWeights, meld: int, cards: int, rest: int) -> float:
    """The gain from a new meld being a sequence or a set, with `rest` left in the hand."""
    if not rules.is_set[meld]:
        return weights.new_sequence
    if rules.fits[meld] & TWOS:
        return _SET_OF_TWOS
    with_neighbours = cards & beside(rest & PLAIN, 1)
    return weights.new_set + weights.new_breaks_row * count(with_neighbours)


@compiled
def _haste_gain(state: DealState, rules: RuleTables, reached: int, plain_cards_shed: int) -> float:
    """Haste favours the move that sheds the most plain cards. A dirty meld has to shed two more to be as good.

    The run that lets the side close comes before all else, since without it the hand cannot be emptied.
    """
    if state.aim == FOR_RUN and rules.lets_close[reached] and not state.may_close[side_of(state.turn)]:
        plain_cards_shed += RUN_LENGTH
    if rules.wilds[reached]:
        plain_cards_shed -= 2
    return state.haste * (1 + _HASTE_PER_CARD * plain_cards_shed)


@compiled
def meld_made(state: DealState, rules: RuleTables, place: int, cards: tuple[int, int, int]) -> int:
    """The meld that the cards start, or make of the one at `place`. `NO_MELD` if the rules allow none."""
    before = meld_at(state, side_of(state.turn), place)
    if before == NO_MELD:
        laid = int(rules.laid[cards[0], cards[1], cards[2]])
        is_forbidden_twin = rules.sole_rank[laid] & state.sole_ranks[side_of(state.turn)]
        return NO_MELD if is_forbidden_twin else laid
    first, second, _third = cards  # An addition has two cards at most.
    meld = int(rules.after[before, first])
    return meld if second == NO_CARD else int(rules.after[meld, second])


@compiled
def _hand_to_play_from(state: DealState) -> tuple[int, int, int]:
    """The hand's masks and size. Before the draw a move takes a closed pile, whose cards then join the hand."""
    seat = state.turn
    once, twice = state.once[seat], state.twice[seat]
    if state.has_drawn:
        return once, twice, state.held[seat]
    once, twice = joined(once, twice, state.pile_cards)
    return once, twice, state.held[seat] + state.pile_size


@compiled
def _play(once: int, twice: int, used: int, card: int) -> tuple[int, int, int]:
    """Move a card, if it is one, from a hand's masks to that of the cards used."""
    if card == NO_CARD:
        return once, twice, used
    once, twice = without(once, twice, card)
    return once, twice, used | 1 << card


@entry_point
def begin_considering(state: DealState, gain_to_beat: float) -> None:
    """Forget the best move so far. Call it whenever the hand or the table has changed."""
    state.best_gain = gain_to_beat
    state.is_primed_for_melds = False


@entry_point
def consider_meld(
    state: DealState, rules: RuleTables, weights: PolicyWeights, place: int, cards: tuple[int, int, int]
) -> None:
    """Score a meld or an addition, and keep it as the state's best move if none so far was as good.

    The cards start a meld where `place` is a free one. An addition pads them with `NO_CARD`.
    """
    seat = state.turn
    before = meld_at(state, side_of(seat), place)
    meld = meld_made(state, rules, place, cards)
    if meld == NO_MELD:
        return

    once, twice, hand_size = _hand_to_play_from(state)
    first, second, third = cards
    once, twice, used = _play(once, twice, 0, first)
    once, twice, used = _play(once, twice, used, second)
    once, twice, used = _play(once, twice, used, third)
    played = 1 + (second != NO_CARD) + (third != NO_CARD)

    # The move is judged by the meld that it reaches once the cards that then fit have followed it.
    reached = meld
    followers = 0
    while once & rules.fits[reached]:
        follower = lowest(once & rules.fits[reached])
        reached = rules.after[reached, follower]
        once, twice = without(once, twice, follower)
        followers += 1
    cards_left = max(hand_size - played - followers, 0)
    bonus = rules.bonus[reached] - rules.bonus[before]

    gain = weights.lay_follower * followers + weights.lay_late * state.lateness + weights.lay_danger * state.danger
    if rules.wilds[reached] > rules.wilds[before]:
        # The whole weight for an empty hand, and half with two cards left.
        for_small_hand = weights.wild_small_hand * 2 / (2 + cards_left)
        gain += _wild_gain(state, rules, weights, before, reached) + for_small_hand
        gain += weights.wild_spare * count_wilds(once, twice)
        gain += when(not used & WILDS, weights.wild_already_laid)
    else:
        gain += _PER_BONUS_POINT * bonus + when(before != NO_MELD, weights.pile_fits)
    if bonus < 0:
        gain += _SPOILING_A_RUN + _PER_BONUS_POINT * bonus
    if before == NO_MELD:
        gain += _timing_gain(state, weights, used & PLAIN, cards_left)
        gain += _kind_gain(rules, weights, meld, used, once)
    if state.has_drawn and abs(state.haste) < ALL_HASTE and gain > _CLEAR_LOSS:
        rest = once, twice, cards_left
        gain = rate_meld(state, rules, weights.networks, gain, (before, reached), (first, used), rest)
    if state.haste:
        if bonus < 0 and cards_left > 1:
            return  # Even in a hurry, a run is spoilt only to go out.
        gain += _haste_gain(state, rules, reached, played + followers - count(used & WILDS))

    if gain > state.best_gain:
        state.best_gain = gain
        state.best_place = place
        state.best_meld = meld
        state.best_cards[0], state.best_cards[1], state.best_cards[2] = cards
