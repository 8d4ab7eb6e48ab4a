"""Internal. The start of a turn: the pile or the stock."""

from buraco.bots.heuristic.discarding import WORTH_OF_A_FIT, threat, worths
from buraco.bots.heuristic.melding import appeal
from buraco.bots.heuristic.situation import Situation, without
from buraco.bots.heuristic.weights import Style
from buraco.rules import Action, Cards, Move, Pile

_MOST_WORTH_OF_A_CARD = 8.0
_BURDEN_ON_LAST_TURN = 5.0
_MOST_IDLE_TAKES = 2
"""After so many turns in a row that took the pile and melded nothing, a draw moves the deal on."""


def choose_start(situation: Situation, style: Style) -> Move:
    draw, takes = Move(Action.DRAW), situation.moves(Action.TAKE, Action.TAKE_MELD, Action.TAKE_ADD)
    if not takes or _is_stalling(situation):
        return draw
    pile = _known_pile(situation)
    if situation.mode.pile is Pile.OPEN and _is_idle_swap(pile, situation, style):
        return draw
    take, price = takes[0], 0.0
    if situation.mode.pile is Pile.CLOSED:
        gains = {move: _top_card_appeal(move, pile, situation, style) for move in takes}
        take = max(takes, key=gains.__getitem__)
        price = style.price_factor * max(0, -gains[take])
    return take if _pile_worth(pile, situation, style) - price > style.draw_worth else draw


def _known_pile(situation: Situation) -> Cards:
    """A closed pile's buried cards are the latest discards, and everyone saw them fall."""
    seen = situation.view
    if len(seen.pile) == seen.pile_size:
        return seen.pile
    discards = [move.cards[0] for _seat, move in situation.history if move.action is Action.DISCARD]
    return (*discards[-seen.pile_size : -1], *seen.pile)


def _top_card_appeal(take: Move, pile: Cards, situation: Situation, style: Style) -> float:
    rest = without(situation.hand, take.cards) + pile[:-1]
    return appeal((pile[-1], *take.cards), take.meld, rest, situation, style)


def _pile_worth(pile: Cards, situation: Situation, style: Style) -> float:
    worth = worths(situation.hand + pile, situation, style)
    promise = sum(worth[card] if card.can_be_wild else min(worth[card], _MOST_WORTH_OF_A_CARD) for card in pile)
    denial = style.denial_worth * sum(threat(card, situation) for card in pile)
    return promise + denial - _burden(situation, style) * (len(pile) - 1)


def _burden(situation: Situation, style: Style) -> float:
    if not situation.turns_left:
        return _BURDEN_ON_LAST_TURN
    if situation.is_in_danger(style):
        return style.burden_in_danger
    return style.burden_before_pot if situation.pot_is_waiting(situation.side) else style.burden


def _is_idle_swap(pile: Cards, situation: Situation, style: Style) -> bool:
    """Whether the pile is one card, and hardly better than the card that would be discarded for it."""
    if len(pile) > 1:
        return False
    worth = worths(situation.hand + pile, situation, style)
    return worth[pile[0]] < min(min(worth.values()) + style.swap_gain, WORTH_OF_A_FIT)


def _is_stalling(situation: Situation) -> bool:
    latest = [move.action for _seat, move in situation.history[-2 * _MOST_IDLE_TAKES :]]
    return latest == [Action.TAKE, Action.DISCARD] * _MOST_IDLE_TAKES
