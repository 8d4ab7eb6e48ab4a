"""The policy's choice between the stock and the pile."""

from buraco.bots.kernel.engine.turns import add_to_hand, draw, meld_at, owes_meld, take
from buraco.bots.kernel.jit import compiled, count, entry_point, inlined, lowest, overwrite
from buraco.bots.kernel.layout import FOR_CLOSE, FOR_POT, FOR_RUN, NO_CARD, NO_MELD, PLAIN, WILDS, DealState, RuleTables
from buraco.bots.kernel.masks import (
    beside,
    count_wilds,
    first_wild,
    has_card,
    in_rows,
    ranks_held,
    same_rank,
    three_of_rank,
    wild_for,
    within_two,
    without_lowest,
)
from buraco.bots.kernel.networks.prospects import wanted
from buraco.bots.kernel.networks.taking import rate_take
from buraco.bots.kernel.policy.going_out import closing_margin
from buraco.bots.kernel.policy.meld_scoring import ALL_HASTE, NO_MOVE, begin_considering, consider_meld
from buraco.bots.kernel.policy.melding import lay_melds, play_best_meld
from buraco.bots.kernel.policy.weights import PolicyWeights, when
from buraco.bots.kernel.sides import other_side, side_of
from buraco.rules.going_out import SAFE_HAND
from buraco.rules.melds import SHORTEST_MELD
from buraco.rules.turns import MOST_IDLE_TAKES

_FULL_HAND = 11
_TAKE_PRICE_UNIT = 4


@compiled
def _size_gain(state: DealState, weights: PolicyWeights) -> float:
    """The gain from taking a pile of this size, whatever its cards are."""
    if state.aim == FOR_POT:
        gain = weights.take_for_pot
        per_card = weights.pile_for_pot
    elif state.aim == FOR_RUN:
        gain = weights.take_for_run
        per_card = weights.pile_for_run
    else:
        gain = weights.take_for_close
        per_card = weights.pile_for_close
    hand_size = state.held[state.turn]
    per_card += weights.pile_late * state.lateness + weights.pile_danger * state.danger
    per_card += weights.pile_full_hand * hand_size / _FULL_HAND
    gain += per_card * (state.pile_size - 1) + when(state.pile_size == 1, weights.take_lone_card)
    # The whole weight for a hand of one card, and half for a hand of three.
    gain += weights.take_small_hand * 2 / (1 + hand_size)
    return float(gain)


@compiled
def _pile_gain(state: DealState, rules: RuleTables, weights: PolicyWeights) -> float:
    """The gain from having the pile's cards in the hand."""
    seat = state.turn
    us = side_of(seat)
    hand = state.once[seat] & PLAIN
    pile = state.pile_cards & PLAIN
    both = hand | pile
    # A card that is near a meld fits too, if we would hold the card between.
    bridged = state.near[us] & beside(both & state.fits[us], 1)
    fitting = pile & (state.fits[us] | bridged)
    denied = pile & state.fits[other_side(us)]

    gain = _size_gain(state, weights)
    gain += weights.pile_wild * count(state.pile_cards & WILDS) + weights.pile_denied * count(denied)
    gain += weights.pile_fits * count(fitting) + weights.pile_fits_near_run * count(pile & state.fits_near_run[us])
    gain += weights.pile_twin * count(pile & hand)

    loose = pile & ~fitting
    in_row = loose & ~hand & in_rows(both)
    gain += weights.pile_in_row * count(in_row) + weights.pile_near * count(loose & state.near[us])
    loose &= ~in_row
    gain += weights.pile_neighbour * count(loose & ~hand & beside(both, 1))
    if rules.set_cards:
        loose &= rules.set_cards
        _singles, pairs, triples = ranks_held(both, state.twice[seat] | hand & pile)
        gain += weights.pile_in_set * count(loose & triples) + weights.pile_pair * count(loose & pairs & ~triples)
    return float(gain)


@inlined
def _consider_top_on_melds(
    state: DealState, rules: RuleTables, weights: PolicyWeights, top: int, spare_cards: int
) -> None:
    """Consider adding the pile's top card to each meld, alone or with one card from the hand to bridge a gap."""
    hand = state.once[state.turn]
    side = side_of(state.turn)
    for place in range(state.meld_count[side]):
        meld = state.melds[side, place]
        if rules.after[meld, top] != NO_MELD:
            consider_meld(state, rules, weights, place, (top, NO_CARD, NO_CARD))
        elif spare_cards > 0 and has_card(rules.near[meld], top):
            between = hand & rules.fits[meld] & beside(1 << top, 1)
            if between or hand & WILDS:
                bridge = lowest(between) if between else wild_for(hand, 1 << top)
                consider_meld(state, rules, weights, place, (bridge, top, NO_CARD))


@inlined
def _consider_top_in_new_melds(state: DealState, rules: RuleTables, weights: PolicyWeights, top: int) -> None:
    """Consider starting a meld with the pile's top card and two cards from the hand."""
    once, twice = state.once[state.turn], state.twice[state.turn]
    free_place = state.meld_count[side_of(state.turn)]
    top_is_wild = has_card(WILDS, top)

    seconds = once & PLAIN if top_is_wild else once & within_two(1 << top)
    while seconds:
        second = lowest(seconds)
        seconds = without_lowest(seconds)
        thirds = seconds & within_two(1 << second)
        if top_is_wild:
            if has_card(rules.set_cards, second):
                twin = twice & 1 << second
                thirds |= (seconds | twin) & same_rank(second)
        elif once & WILDS and has_card(PLAIN, second):
            thirds |= 1 << wild_for(once, 1 << top)
        while thirds:
            consider_meld(state, rules, weights, free_place, (top, second, lowest(thirds)))
            thirds = without_lowest(thirds)

    if has_card(rules.set_cards, top) and not top_is_wild:
        second, third, _another = three_of_rank(once, twice, top)
        if third == NO_CARD and once & WILDS:
            third = first_wild(once)
        if NO_CARD not in (second, third):
            consider_meld(state, rules, weights, free_place, (top, second, third))


@inlined
def _find_closed_take(state: DealState, rules: RuleTables, weights: PolicyWeights) -> bool:
    """Leave the best way to play the top card as the state's best move. Say whether there is one that spoils no run."""
    top = state.pile[state.pile_size - 1]
    # How many cards may go down with the top card, and still leave a way to end the turn.
    spare_cards = state.held[state.turn] + state.pile_size - 1
    if state.aim != FOR_POT:
        spare_cards -= SAFE_HAND
        any_card_closes = rules.close_on_wild or not (state.once[state.turn] | state.pile_cards) & WILDS
        could_close = state.aim == FOR_CLOSE and spare_cards < SAFE_HAND and any_card_closes
        if could_close and (not state.turns_left or closing_margin(state, rules, weights) >= 0):
            spare_cards += 1  # Closing takes only a discard.

    begin_considering(state, NO_MOVE)
    if spare_cards >= 0:
        _consider_top_on_melds(state, rules, weights, top, spare_cards)
    if spare_cards >= SHORTEST_MELD - 1:
        _consider_top_in_new_melds(state, rules, weights, top)
    if state.best_gain == NO_MOVE:
        return False
    before = meld_at(state, side_of(state.turn), state.best_place)
    return bool(rules.bonus[state.best_meld] >= rules.bonus[before])


@entry_point
def has_to_draw(state: DealState, rules: RuleTables) -> bool:
    """Whether it is this seat's part to end a round of takes that meld nothing.

    If all went on swapping the pile's one card, the rules would make this very seat draw in the end. So it loses
    nothing by drawing now, unless it can use the card.
    """
    seat = state.turn
    if not state.idle_takes or (MOST_IDLE_TAKES - state.idle_takes) & (state.players - 1):
        return False
    usable = WILDS | wanted(state, rules, side_of(seat), state.once[seat], state.twice[seat])
    return not state.pile_cards & usable


@entry_point
def take_gain(state: DealState, rules: RuleTables, weights: PolicyWeights) -> float:
    """How much better taking the pile is than drawing."""
    if not state.pile_size or state.idle_takes >= MOST_IDLE_TAKES or has_to_draw(state, rules):
        return NO_MOVE
    if rules.pile_is_open:
        for_poor_meld = 0.0
    elif rules.pile_is_closed and _find_closed_take(state, rules, weights):
        for_poor_meld = weights.take_price * min(state.best_gain, 0) / _TAKE_PRICE_UNIT
    else:
        return NO_MOVE
    return rate_take(state, rules, weights.networks, _pile_gain(state, rules, weights) + for_poor_meld)


@compiled
def _take_pile(state: DealState, rules: RuleTables) -> None:
    """Take the pile, and play a closed one's top card as `take_gain` found best."""
    take(state, rules)
    if rules.pile_is_closed:
        play_best_meld(state, rules)


@inlined
def _try_taking(state: DealState, backup: DealState, rules: RuleTables, weights: PolicyWeights, gain: float) -> bool:
    """Take the pile and lay what that obliges, if it can be done and pays. Otherwise leave the state as it was."""
    seat = state.turn
    overwrite(backup, state)
    # The cards buried in a closed pile cannot help an opening, so they arrive last.
    buried = state.pile_size - 1 if rules.pile_is_closed else 0
    state.pile[0] = state.pile[buried]
    state.pile_size -= buried
    _take_pile(state, rules)

    wilds = count_wilds(state.once[seat], state.twice[seat])
    lay_melds(state, rules, weights, SAFE_HAND, -ALL_HASTE)
    wilds_spent = wilds - count_wilds(state.once[seat], state.twice[seat])
    if owes_meld(state) or gain + weights.take_wild_spent * wilds_spent <= 0:
        overwrite(state, backup)
        return False
    for index in range(buried):
        add_to_hand(state, seat, backup.pile[index])
    return True


@inlined
def draw_or_take(state: DealState, backup: DealState, rules: RuleTables, weights: PolicyWeights) -> None:
    """Begin the turn. `backup` is scratch space."""
    gain = take_gain(state, rules, weights)
    must_open = rules.pile_is_closed and state.opening_due[side_of(state.turn)] > 0
    if gain <= 0:
        draw(state, rules)
    elif not (must_open or rules.take_obliges_meld):
        _take_pile(state, rules)
    elif not _try_taking(state, backup, rules, weights, gain):
        draw(state, rules)
