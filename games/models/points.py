from django.conf import settings
from django.db import models

from games.models.games import Game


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
