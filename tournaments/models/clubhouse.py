"""What the tables of a clubhouse need in order to score themselves."""

from django.db import models
from django.urls import reverse
from django.utils.crypto import get_random_string

from tournaments.models.rounds import Fixture
from tournaments.models.tournaments import Tournament

# None of them looks like another, since someone whose camera fails will type the key.
_KEY_CHARACTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_KEY_LENGTH = 16


def new_key() -> str:
    return get_random_string(_KEY_LENGTH, _KEY_CHARACTERS)


class TableCode(models.Model):
    """The QR code that lies on a table all evening. Whoever has its key may score that table's fixtures."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="codes")
    table = models.PositiveSmallIntegerField()
    key = models.CharField(max_length=_KEY_LENGTH, unique=True, default=new_key)

    class Meta:
        ordering = ["table"]
        constraints = [models.UniqueConstraint(fields=["tournament", "table"], name="one_code_per_table")]

    def __str__(self) -> str:
        return f"The code of table {self.table}"

    def get_absolute_url(self) -> str:
        return reverse("tournaments:scan", args=[self.key])


class Scorecard(models.Model):
    """A fixture's figures, as `Sheet`s. What counts in the standings is the fixture's own result."""

    fixture = models.OneToOneField(Fixture, models.CASCADE, primary_key=True, related_name="scorecard")
    # Counts the changes. A form that was drawn from an older one is refused.
    version = models.PositiveIntegerField(default=0)
    agreed = models.JSONField(default=dict)
    # The whole sheet as one side would have it, until the other confirms it.
    claim = models.JSONField(default=dict)
    claimed_by = models.PositiveSmallIntegerField(null=True)
    is_disputed = models.BooleanField(default=False)
    # A director typed in the latest figures from paper.
    is_from_paper = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"Scorecard {self.pk}"
