"""All that a bot is told, and the referee who asks it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from buraco.rules import Deal, Move, View, legal_moves, play, view

History: TypeAlias = Sequence[tuple[int, Move]]


@dataclass(frozen=True, slots=True)
class Question:
    """One decision. It holds a view and never the deal, so a bot cannot see a hidden card."""

    view: View
    history: History
    """Every move of the deal so far, with the seat that made it."""
    legal: tuple[Move, ...]
    """The elementary legal moves. Any other legal move is a valid answer too."""


Bot: TypeAlias = Callable[[Question], Move]


def ask(deal: Deal, history: History = ()) -> Question:
    """The question for the seat to move."""
    return Question(view(deal, deal.turn), tuple(history), tuple(legal_moves(deal)))


def play_turn(deal: Deal, history: History, bot: Bot) -> tuple[Deal, list[Move]]:
    """Have a bot play the rest of the turn. Raises `IllegalMoveError` if it breaks a rule."""
    seat = deal.turn
    moves: list[Move] = []
    while deal.turn == seat and not deal.ended:
        moves.append(bot(ask(deal, [*history, *((seat, move) for move in moves)])))
        deal = play(deal, moves[-1]).deal
    return deal, moves
