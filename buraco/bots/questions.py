"""All that a bot is told, and how it is asked for a move or a turn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from buraco.bots.matches import SINGLE_DEAL, Match
from buraco.rules import Action, Card, Cards, Deal, Event, EventKind, Move, Phase, View, legal_moves, play, view

History: TypeAlias = Sequence[tuple[int, Move]]


@dataclass(frozen=True, slots=True)
class Question:
    """One decision. It holds a view and never the deal, so a bot cannot see a hidden card."""

    view: View
    history: History
    """Every move of the deal so far, with the seat that made it. Several melds at once show as a move each."""
    legal: tuple[Move, ...]
    """The elementary legal moves. Any other legal move is a valid answer too."""
    match: Match = SINGLE_DEAL
    drawn: Cards = ()
    """What the seat drew from the stock this turn, whether or not it still holds it."""
    up_card: Card | None = None
    """The card that the deal turned up, wherever it is now. Everyone saw it, but no move names it."""


Bot: TypeAlias = Callable[[Question], Move]


def ask(
    deal: Deal, history: History = (), match: Match = SINGLE_DEAL, drawn: Cards = (), up_card: Card | None = None
) -> Question:
    """The question for the seat to move."""
    return Question(view(deal, deal.turn), one_meld_a_move(history), tuple(legal_moves(deal)), match, drawn, up_card)


def one_meld_a_move(history: History) -> tuple[tuple[int, Move], ...]:
    """The history with each move that laid several melds written as one move for each."""
    return tuple([(seat, part) for seat, move in history for part in meld_by_meld(move)])


def meld_by_meld(move: Move) -> list[Move]:
    """The move as one move for each meld that it lays."""
    if not move.more_melds:
        return [move]
    return [Move(move.action, move.cards), *(Move(Action.MELD, cards) for cards in move.more_melds)]


def play_turn(
    deal: Deal, history: History, bot: Bot, match: Match = SINGLE_DEAL, up_card: Card | None = None
) -> tuple[Deal, list[Move]]:
    """Have a bot play the rest of the turn. Raises `IllegalMoveError` if it breaks a rule."""
    seat = deal.turn
    so_far = list(history)
    moves: list[Move] = []
    drawn: Cards = ()
    while deal.turn == seat and not deal.ended:
        move = bot(ask(deal, so_far, match, drawn, up_card))
        deal, events = play(deal, move)
        moves.append(move)
        so_far.append((seat, move))
        drawn = drawn_so_far(drawn, deal, events)
    return deal, moves


def up_card_of(start: Deal) -> Card | None:
    """`Question.up_card`, given the deal as it was dealt."""
    return start.pile[0] if start.mode.up_card and start.pile else None


def drawn_so_far(drawn: Cards, deal: Deal, events: Sequence[Event]) -> Cards:
    """`Question.drawn` after a move, given what it was before."""
    if deal.phase is Phase.DRAW:
        return ()
    if events[0].kind is EventKind.DREW:
        return events[0].secret
    return drawn
