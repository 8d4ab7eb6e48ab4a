"""Skill ratings, and what each game did to them."""

from django.conf import settings
from django.db import models

from games.models.games import Game

# openskill's defaults for a newcomer.
FIRST_MU = 25.0
FIRST_SIGMA = 25 / 3
# The scale on which players see a rating.
FIRST_RATING = 1500
POINTS_PER_MU = 40
PROVISIONAL_GAMES = 10


def shown(mu: float) -> int:
    return round(FIRST_RATING + (mu - FIRST_MU) * POINTS_PER_MU)


class Rating(models.Model):
    """An estimate of a player's skill, `mu`, and how uncertain it is, `sigma`."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.PROTECT, primary_key=True, related_name="rating")
    mu = models.FloatField(default=FIRST_MU)
    sigma = models.FloatField(default=FIRST_SIGMA)
    games = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.value}?" if self.is_provisional else str(self.value)

    @property
    def value(self) -> int:
        return shown(self.mu)

    @property
    def is_provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


class RatingChange(models.Model):
    """What one game added. A rating is its starting value plus these, so any one can be taken back."""

    game = models.ForeignKey(Game, models.PROTECT, related_name="rating_changes")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="rating_changes")
    mu = models.FloatField()
    sigma = models.FloatField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "user"], name="one_rating_change_per_player")]

    def __str__(self) -> str:
        return f"{self.mu:+.2f}"
