"""What directors have done to a tournament."""

from django.conf import settings
from django.db import models

from tournaments.models.entries import Entry
from tournaments.models.rounds import Fixture
from tournaments.models.tournaments import Tournament

LONGEST_REASON = 200


class Penalty(models.Model):
    """Points that are added to an entry's totals, and so are negative."""

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="penalties")
    vp = models.SmallIntegerField(default=0)
    mp = models.IntegerField(default=0)

    class Meta:
        verbose_name_plural = "penalties"
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.vp} VP, {self.mp} MP"


class LogLine(models.Model):
    """It holds no words but the reason, so that each reader gets it in their language, with today's names."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="log")
    kind = models.CharField(max_length=24)
    # None where the site itself acted.
    actor = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    entry = models.ForeignKey(Entry, models.CASCADE, null=True, related_name="+")
    fixture = models.ForeignKey(Fixture, models.CASCADE, null=True, related_name="+")
    # The figures that this kind of line shows.
    details = models.JSONField(default=dict)
    reason = models.CharField(max_length=LONGEST_REASON, blank=True)
    created_at = models.DateTimeField()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.kind
