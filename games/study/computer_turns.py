"""Which turns of a deal a computer chose, and so can be asked about."""

from itertools import groupby
from typing import NamedTuple

from buraco.rules import Action
from games.models import Deal, Move, Seat
from games.store import StoredGame
from games.study.own_moves import own_moves


class ComputerTurn(NamedTuple):
    number: int
    """As the replay counts them."""
    seat: Seat
    moves: range
    """Their indexes in the deal's record."""


def computer_turns(stored: StoredGame, deal: Deal, asker: Seat | None) -> dict[int, ComputerTurn]:
    """By number. Only a game's players may ask, so there are none for anyone else."""
    if asker is None or not any(seat.is_computer for seat in stored.seats):
        return {}
    copied = own_moves(deal, asker).since
    turns = {}
    for number, (mover, group) in enumerate(groupby(deal.moves.defer("events"), lambda move: move.seat), 1):
        moves = list(group)
        seat = stored.seats[mover]
        if moves[0].number >= copied and _is_computers_choice(moves, seat):
            turns[number] = ComputerTurn(number, seat, range(moves[0].number, moves[-1].number + 1))
    return turns


def _is_computers_choice(turn: list[Move], seat: Seat) -> bool:
    """A person who left may have begun the turn, and a draw that ends the deal leaves no choice."""
    had_taken_over = seat.left_at is None or turn[0].made_at >= seat.left_at
    return seat.is_computer and had_taken_over and turn[-1].notation != Action.DRAW
