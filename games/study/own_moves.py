"""Which moves of a deal a seat's player chose. The coach judges no others."""

from itertools import groupby
from typing import NamedTuple

from games import store
from games.models import Deal, Move, Seat


class OwnMoves(NamedTuple):
    turns: list[int]
    """The first move of each turn that the player ended, with nobody playing before or for them."""
    since: int
    """How many moves were copied from another deal. The first of the turns may have begun among them."""
    turns_left_out: int
    """How many of the seat's turns were copied, or played by a computer or by whoever had the seat before."""

    def has_chosen(self, turn: int, move: int) -> bool:
        """Whether this move, of the turn that begins with that one, was the player's."""
        return turn in self.turns and move >= self.since


def own_moves(deal: Deal, seat: Seat) -> OwnMoves:
    moves = list(deal.moves.defer("events"))
    copied = _count_copied(deal, moves)
    if _ends_with_forced_draw(deal, moves):
        moves.pop()
    substitution = seat.substitutions.last()
    replaced_at = seat.left_at if seat.is_computer else None
    turns = [list(turn) for mover, turn in groupby(moves, lambda move: move.seat) if mover == seat.number]
    own = []
    for turn in turns:
        first, last = turn[0], turn[-1]
        is_copied = last.number < copied
        is_after_leaving = replaced_at is not None and last.made_at >= replaced_at
        is_before_coming = substitution is not None and first.made_at < substitution.made_at
        if not (is_copied or last.is_automatic or is_after_leaving or is_before_coming):
            own.append(first.number)
    return OwnMoves(own, copied, len(turns) - len(own))


def _count_copied(deal: Deal, moves: list[Move]) -> int:
    """A game on a copied deck has no commitment, and its copied moves were stored at the very moment that it began."""
    if deal.game.commitment:
        return 0
    return sum(move.made_at == deal.game.created_at for move in moves)


def _ends_with_forced_draw(deal: Deal, moves: list[Move]) -> bool:
    """The site makes the draw that ends a deal, since it leaves no choice."""
    is_drawn_out = deal.ending == Deal.Ending.STOCK and store.mode_of(deal.game).last_draw_ends_deal
    return is_drawn_out and bool(moves) and moves[-1].notation == "draw"
