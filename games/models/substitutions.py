"""Seats that have changed hands."""

from django.conf import settings
from django.db import models

from games.models.games import Seat


class Substitution(models.Model):
    """A person took a seat over in the middle of a game."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="substitutions")
    # Who had the seat before, and so knows its cards. None if only a computer had.
    replaced = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="seats_given_up")
    made_at = models.DateTimeField()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"Substitution {self.id}"
