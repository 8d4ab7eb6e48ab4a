"""What the hall's screen shows: two panes, each of which goes through its slides by itself."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from math import ceil
from typing import Any, NamedTuple

from tournaments.display.board import Board
from tournaments.models import Tournament

# The rows that fit in a pane, as in projector.css.
_MOST_ROWS = {"seating": 7, "standings": 10, "entries": 10}
# For this long, everyone is looking for their table.
_FINDING_SEATS = timedelta(minutes=3)


class Slide(NamedTuple):
    kind: str
    rows: list[Any]
    number: int = 1
    out_of: int = 1
    """How many slides of this kind there are."""


@dataclass(frozen=True)
class Screen:
    tournament: Tournament
    board: Board
    now: datetime

    @cached_property
    def panes(self) -> list[list[Slide]]:
        board = self.board
        if board.round is None:
            entries = [entry for entry in board.entries.values() if entry.people]
            return [[Slide("invitation", [])], _slides("entries", entries)]
        standings = _slides("standings", board.standings)
        if self.tournament.is_finished:
            return [[Slide("podium", [])], standings]
        if board.round.is_over or not self.tournament.is_running:
            return _side_by_side(standings)
        seating = _slides("seating", board.fixtures)
        is_finding_seats = len(seating) > 1 and self.now < board.round.started_at + _FINDING_SEATS
        return _side_by_side(seating) if is_finding_seats or not board.has_results else [seating, standings]


def _slides(kind: str, rows: list[Any]) -> list[Slide]:
    """As few as will hold the rows, about equally full."""
    count = max(1, ceil(len(rows) / _MOST_ROWS[kind]))
    size = ceil(len(rows) / count)
    return [Slide(kind, rows[index * size : (index + 1) * size], index + 1, count) for index in range(count)]


def _side_by_side(slides: list[Slide]) -> list[list[Slide]]:
    """Like the pages of a book. Beside an odd last one, the first comes round again."""
    if len(slides) == 1:
        return [slides]
    pages = slides + slides[: len(slides) % 2]
    return [pages[::2], pages[1::2]]
