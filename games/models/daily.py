"""The daily deal, and each player's attempt at it."""

from datetime import UTC, date, datetime, time, timedelta

from django.conf import settings
from django.db import models
from django.db.models import Q

from games import choices
from games.models.decks import SharedDeck
from games.models.games import Game


def day_of(moment: datetime) -> date:
    """The date in UTC, so that everyone has the same daily deal at the same time."""
    return moment.astimezone(UTC).date()


def end_of(day: date) -> datetime:
    return datetime.combine(day + timedelta(days=1), time(), UTC)


class Daily(models.Model):
    """One day's deal. It is made when someone first plays it."""

    day = models.DateField(primary_key=True)
    mode = models.CharField(max_length=32, choices=choices.modes)
    deck = models.OneToOneField(SharedDeck, models.PROTECT, related_name="daily")

    def __str__(self) -> str:
        return str(self.day)


class Attempt(models.Model):
    """The one game in which a player can win a place on a day's leaderboard."""

    daily = models.ForeignKey(Daily, models.PROTECT, related_name="attempts")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="attempts")
    game = models.OneToOneField(Game, models.CASCADE, related_name="attempt")
    # The player's score less the computer's. None unless the deal was played out on its own day.
    margin = models.IntegerField(null=True)

    class Meta:
        indexes = [models.Index(fields=["daily", "-margin"], condition=Q(margin__isnull=False), name="daily_results")]
        constraints = [models.UniqueConstraint(fields=["user", "daily"], name="one_attempt_a_day")]

    def __str__(self) -> str:
        return f"{self.user} on {self.daily_id}"
