"""Leaderboard points, and the best runs that profiles show."""

from datetime import UTC, datetime
from typing import NamedTuple

from django.conf import settings
from django.db import models

from games.models.games import Game, Seat

ALL_TIME = "all"


class Award(models.Model):
    """Points that one player earned from one opponent's coins."""

    game = models.ForeignKey(Game, models.PROTECT, related_name="awards")
    winner = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="awards")
    loser = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    points = models.PositiveIntegerField()
    awarded_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "winner", "loser"], name="one_award_per_opponent")]

    def __str__(self) -> str:
        return f"{self.points} points"


class Periods(NamedTuple):
    week: str
    month: str
    all: str


class Tally(models.Model):
    """The sum of one player's awards in one period, kept so that a leaderboard need not add them up."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="tallies")
    period = models.CharField(max_length=8)
    points = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["period", "user"], name="one_tally_per_period")]

    def __str__(self) -> str:
        return f"{self.points} points in {self.period}"

    @staticmethod
    def periods_at(moment: datetime) -> Periods:
        """The periods that hold this moment. They are in UTC, so that everyone has the same week, from Monday."""
        day = moment.astimezone(UTC)
        return Periods(f"{day:%G-W%V}", f"{day:%Y-%m}", ALL_TIME)


class BestRun(models.Model):
    """The highest-scoring run of a player's side in one finished game."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="best_run")
    cards = models.JSONField()
    points = models.PositiveIntegerField()

    def __str__(self) -> str:
        return " ".join(self.cards)
