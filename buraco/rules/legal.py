"""The elementary legal moves, from which every other can be built up."""

from collections.abc import Iterator

from buraco.rules.cards import Cards, by_suit
from buraco.rules.deal import Deal, Phase
from buraco.rules.elementary import could_share_three, distinct_choices, melds_and_additions
from buraco.rules.going_out import SAFE_HAND
from buraco.rules.melding import can_extend, can_lay
from buraco.rules.melds import SHORTEST_MELD, Meld
from buraco.rules.modes import Pile
from buraco.rules.moves import Action, Move
from buraco.rules.openings import card_points, opening_due, possible_openings
from buraco.rules.turns import MOST_IDLE_TAKES, is_legal

_MOST_HELPING_CARDS = 2
"""The most cards from the hand that a listed take uses to join a closed pile's top card to a meld."""


def legal_moves(deal: Deal) -> list[Move]:
    """The draw, the smallest takes, each three-card meld, each one-card addition and each discard.

    A side that has yet to open gets only the melds that are worth enough, and at least one opening if it has any.
    """
    if deal.ended:
        return []
    hand = tuple(sorted(deal.hand, key=by_suit))
    if deal.phase is Phase.DRAW:
        return [Move(Action.DRAW), *_takes(deal, hand), *_an_opening(deal)]
    moves = list(melds_and_additions(hand, deal.melds[deal.side], deal.mode))
    if due := opening_due(deal, deal.side):
        moves = [move for move in moves if card_points(move.cards, deal.mode) >= due] + _an_opening(deal)
    if not deal.must_meld:
        moves += [Move(Action.DISCARD, (card,)) for card in dict.fromkeys(hand) if card is not deal.barred]
    # Only a move that nearly empties the hand can still break a rule.
    return [move for move in moves if len(hand) - len(move.cards) >= SAFE_HAND or is_legal(deal, move)]


def legal_openings(deal: Deal) -> Iterator[Move]:
    """Moves with which the seat to move can open now, with the fewest wilds first. A large hand has very many."""
    if deal.ended or not opening_due(deal, deal.side):
        return
    top = None
    if deal.phase is Phase.DRAW:
        if deal.mode.pile is not Pile.CLOSED or not deal.pile or deal.idle_takes >= MOST_IDLE_TAKES:
            return
        top = deal.pile[-1]
    yield from (move for move in possible_openings(deal.hand, deal.mode, top) if is_legal(deal, move))


def _an_opening(deal: Deal) -> list[Move]:
    """One opening, unless there is none or it is an elementary move, which is listed anyway."""
    move = next(legal_openings(deal), None)
    if move is None:
        return []
    cards_laid = len(move.all_cards) + (move.action is Action.TAKE_MELD)
    return [move] if cards_laid > SHORTEST_MELD else []


def _takes(deal: Deal, hand: Cards) -> Iterator[Move]:
    if deal.mode.pile is not Pile.CLOSED or not deal.pile:
        take = Move(Action.TAKE)
        if is_legal(deal, take):
            yield take
        return
    top = deal.pile[-1]
    near = tuple(card for card in hand if could_share_three(card, top))
    for pair in distinct_choices(near, SHORTEST_MELD - 1):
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
        fitting = (cards for cards in distinct_choices(helpers, size) if can_extend(meld, (top, *cards), deal.mode))
        takes = (Move(Action.TAKE_ADD, cards, number) for cards in fitting)
        legal = [move for move in takes if is_legal(deal, move)]
        if legal:
            return legal
    return []
