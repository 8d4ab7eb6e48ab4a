"""The elementary legal moves, from which every other can be built up."""

from collections.abc import Iterator
from itertools import combinations

from buraco.rules.cards import ACE, HIGH_ACE, Card, Cards, by_suit
from buraco.rules.deal import Deal, Phase
from buraco.rules.going_out import SAFE_HAND
from buraco.rules.melding import can_extend, can_lay, fitting_cards
from buraco.rules.melds import SHORTEST_MELD, Meld
from buraco.rules.modes import Mode, Pile
from buraco.rules.moves import Action, Move
from buraco.rules.mutable_deal import MutableDeal
from buraco.rules.refusals import IllegalMoveError
from buraco.rules.turns import play_on

_MOST_HELPING_CARDS = 2
"""The most cards from the hand that a listed take uses to join a closed pile's top card to a meld."""


def is_legal(deal: Deal, move: Move | str) -> bool:
    """Whether `play` would accept the move. Text that is no move raises `NotationError`."""
    try:
        play_on(MutableDeal(deal), move)
    except IllegalMoveError:
        return False
    return True


def legal_moves(deal: Deal) -> list[Move]:
    """The draw, the smallest takes, each three-card meld, each one-card addition and each discard."""
    if deal.ended:
        return []
    hand = tuple(sorted(deal.hand, key=by_suit))
    if deal.phase is Phase.DRAW:
        return [Move(Action.DRAW), *_takes(deal, hand)]
    distinct = list(dict.fromkeys(hand))
    moves = [Move(Action.MELD, cards) for cards in _three_card_melds(hand, deal.mode)]
    for number, meld in enumerate(deal.melds[deal.side]):
        fitting = fitting_cards(meld, deal.mode)
        moves += [Move(Action.ADD, (card,), number) for card in distinct if card in fitting]
    moves += [Move(Action.DISCARD, (card,)) for card in distinct if card is not deal.barred]
    # Only a move that nearly empties the hand can still break a rule.
    return [move for move in moves if len(hand) - len(move.cards) >= SAFE_HAND or is_legal(deal, move)]


def _takes(deal: Deal, hand: Cards) -> Iterator[Move]:
    if deal.mode.pile is not Pile.CLOSED or not deal.pile:
        take = Move(Action.TAKE)
        if is_legal(deal, take):
            yield take
        return
    top = deal.pile[-1]
    near = tuple(card for card in hand if _could_share_three(card, top))
    for pair in _distinct_choices(near, SHORTEST_MELD - 1):
        move = Move(Action.TAKE_MELD, pair)
        if can_lay((top, *pair), deal.mode) and is_legal(deal, move):
            yield move
    for number, meld in enumerate(deal.melds[deal.side]):
        yield from _smallest_takes_onto(deal, hand, number, meld)


def _smallest_takes_onto(deal: Deal, hand: Cards, number: int, meld: Meld) -> list[Move]:
    """The legal ways to add the top card to one meld, with as few cards from the hand as possible."""
    top = deal.pile[-1]
    if not meld.could_hold(top):
        return []
    helpers = tuple(card for card in hand if meld.could_hold(card))
    for size in range(_MOST_HELPING_CARDS + 1):
        fitting = (cards for cards in _distinct_choices(helpers, size) if can_extend(meld, (top, *cards), deal.mode))
        takes = (Move(Action.TAKE_ADD, cards, number) for cards in fitting)
        legal = [move for move in takes if is_legal(deal, move)]
        if legal:
            return legal
    return []


def _three_card_melds(hand: Cards, mode: Mode) -> Iterator[Cards]:
    for index, first in enumerate(hand):
        if index > 0 and first is hand[index - 1]:
            continue  # Its twin has already led every meld that it could.
        near = tuple(card for card in hand[index + 1 :] if _could_share_three(first, card))
        for pair in _distinct_choices(near, SHORTEST_MELD - 1):
            if can_lay((first, *pair), mode):
                yield (first, *pair)


def _distinct_choices(cards: Cards, size: int) -> list[Cards]:
    return list(dict.fromkeys(combinations(cards, size)))


def _could_share_three(one: Card, other: Card) -> bool:
    """Whether two cards might be in one three-card meld. It is a cheap test, and never wrong when it says no."""
    if one.can_be_wild or other.can_be_wild or one.rank == other.rank:
        return True
    if one.suit != other.suit:
        return False
    low, high = sorted((one.rank, other.rank))
    if high - low < SHORTEST_MELD:
        return True
    return low == ACE and HIGH_ACE - high < SHORTEST_MELD
