"""The start of a turn: the pile or the stock."""

from math import inf

from buraco.bots.heuristic.discarding import VALUE_OF_A_FIT, keep_values, threat
from buraco.bots.heuristic.melding import meld_gain
from buraco.bots.heuristic.situation import Situation, count_wilds, without
from buraco.bots.heuristic.weights import HeuristicWeights
from buraco.rules import Action, Cards, Move, Pile, by_suit
from buraco.rules.elementary import melds_and_additions

_MOST_VALUE_OF_A_CARD = 8.0
_BURDEN_ON_LAST_TURN = 5.0
_MOST_IDLE_TAKES = 2
"""After so many turns in a row that took the pile and melded nothing, a draw moves the deal on."""


def choose_draw(situation: Situation, weights: HeuristicWeights) -> Move:
    draw = Move(Action.DRAW)
    takes = situation.moves(Action.TAKE, Action.TAKE_MELD, Action.TAKE_ADD)
    if not takes or _is_stalling(situation):
        return draw
    pile = _known_pile(situation)
    if situation.mode.pile is Pile.OPEN and _is_idle_swap(pile, situation, weights):
        return draw
    if situation.mode.pile is Pile.CLOSED and situation.has_yet_to_open:
        return min(takes, key=lambda move: count_wilds(move.all_cards))
    take = takes[0]
    price = 0.0  # What the meld that wins the pile costs, if it is a poor one.
    if situation.mode.pile is Pile.CLOSED:
        gains = {move: _top_card_gain(move, pile, situation, weights) for move in takes}
        take = max(takes, key=gains.__getitem__)
        price = weights.price_factor * max(0, -gains[take])
    elif situation.mode.pile is Pile.OPEN_MELD:
        price = weights.price_factor * max(0, -_owed_meld_gain(pile, situation, weights))
    if _pile_value(pile, situation, weights) - price > weights.draw_value:
        return take
    return draw


def _known_pile(situation: Situation) -> Cards:
    """The pile's cards. Those buried in a closed one are the latest discards, and everyone saw them fall."""
    seen = situation.view
    if len(seen.pile) == seen.pile_size:
        return seen.pile
    discards = [move.cards[0] for _seat, move in situation.history if move.action is Action.DISCARD]
    return (*discards[-seen.pile_size : -1], *seen.pile)


def _top_card_gain(take: Move, pile: Cards, situation: Situation, weights: HeuristicWeights) -> float:
    rest = without(situation.hand, take.cards) + pile[:-1]
    return meld_gain((pile[-1], *take.cards), take.meld, rest, situation, weights)


def _owed_meld_gain(pile: Cards, situation: Situation, weights: HeuristicWeights) -> float:
    """The gain from the best meld or addition that could follow taking an open pile."""
    hand = tuple(sorted(situation.hand + pile, key=by_suit))
    moves = melds_and_additions(hand, situation.our_melds, situation.mode)
    gains = (meld_gain(move.cards, move.meld, without(hand, move.cards), situation, weights) for move in moves)
    return max(gains, default=-inf)


def _pile_value(pile: Cards, situation: Situation, weights: HeuristicWeights) -> float:
    values = keep_values(situation.hand + pile, situation, weights)
    promise = sum(values[card] if card.can_be_wild else min(values[card], _MOST_VALUE_OF_A_CARD) for card in pile)
    denial = weights.denial_value * sum(threat(card, situation) for card in pile)
    return promise + denial - _burden(situation, weights) * (len(pile) - 1)


def _burden(situation: Situation, weights: HeuristicWeights) -> float:
    """The cost of each card by which the pile swells the hand."""
    if not situation.turns_left:
        return _BURDEN_ON_LAST_TURN
    if situation.is_in_danger(weights):
        return weights.burden_in_danger
    if situation.our_pot_is_waiting:
        return weights.burden_before_pot
    return weights.burden


def _is_idle_swap(pile: Cards, situation: Situation, weights: HeuristicWeights) -> bool:
    """Whether the pile is one card, and hardly better than the card that would be discarded for it."""
    if len(pile) > 1:
        return False
    values = keep_values(situation.hand + pile, situation, weights)
    good_enough = min(min(values.values()) + weights.swap_gain, VALUE_OF_A_FIT)
    return values[pile[0]] < good_enough


def _is_stalling(situation: Situation) -> bool:
    """Whether the latest turns all took the pile and melded nothing."""
    idle_turns = [Action.TAKE, Action.DISCARD] * _MOST_IDLE_TAKES
    latest = [move.action for _seat, move in situation.history[-len(idle_turns) :]]
    return latest == idle_turns
