"""Tournaments, their entries and rounds, and the seasons that add them up."""

from tournaments.models.boards import Board
from tournaments.models.clubhouse import Scorecard, TableCode
from tournaments.models.corrections import Correction
from tournaments.models.entries import Entry, Player
from tournaments.models.log import LogLine, Penalty
from tournaments.models.rounds import Fixture, Round
from tournaments.models.seasons import Season
from tournaments.models.tournaments import Director, Tournament

__all__ = [
    "Board",
    "Correction",
    "Director",
    "Entry",
    "Fixture",
    "LogLine",
    "Penalty",
    "Player",
    "Round",
    "Scorecard",
    "Season",
    "TableCode",
    "Tournament",
]
