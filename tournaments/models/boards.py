"""The same-cards matches of a league."""

from django.db import models

from games.matches.models import Match
from tournaments.models.rounds import Fixture


class Board(models.Model):
    """A match between one player of each side, whose entrants are in the order of sides. Pairs have two boards."""

    fixture = models.ForeignKey(Fixture, models.CASCADE, related_name="boards")
    match = models.OneToOneField(Match, models.PROTECT, related_name="board")

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"Board {self.id}"
