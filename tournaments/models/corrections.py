"""Corrections that wait for someone's consent."""

from django.conf import settings
from django.db import models

from tournaments.models.log import LONGEST_REASON
from tournaments.models.rounds import Fixture


class Correction(models.Model):
    """A result that a director asks for in their own fixture. The row goes once it has been answered."""

    fixture = models.OneToOneField(Fixture, models.CASCADE, related_name="correction")
    proposed_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    # The side whose consent it needs. The director speaks for their own.
    side = models.PositiveSmallIntegerField()
    # As in a fixture.
    scores = models.JSONField(default=list)
    absent = models.JSONField(default=list)
    reason = models.CharField(max_length=LONGEST_REASON)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"Correction {self.id}"
