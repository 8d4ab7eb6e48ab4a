"""Who meets whom, and with what result."""

from django.db import models
from django.db.models import Q

from games.models import Game, SharedDeck
from tournaments.models.entries import Entry
from tournaments.models.tournaments import Tournament


class Round(models.Model):
    """A round that has been paired. Nothing changes its pairing but a late entry, who takes the phantom's place."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="rounds")
    # From 1.
    number = models.PositiveSmallIntegerField()
    # The cards of a duplicate round. They are released when it ends, and by nothing else.
    deck = models.OneToOneField(SharedDeck, models.PROTECT, null=True, related_name="+")
    started_at = models.DateTimeField()
    deadline = models.DateTimeField()
    finished_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["tournament", "number"], name="one_round_per_number")]

    def __str__(self) -> str:
        return f"Round {self.number}"

    @property
    def is_over(self) -> bool:
        return self.finished_at is not None


class Fixture(models.Model):
    """One table of a round, which the rules of tournaments call a match. With no second entry, it is a rest."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="fixtures")
    # From 1.
    table = models.PositiveSmallIntegerField()
    # On side 0.
    first = models.ForeignKey(Entry, models.CASCADE, related_name="+")
    second = models.ForeignKey(Entry, models.CASCADE, null=True, related_name="+")
    game = models.OneToOneField(Game, models.PROTECT, null=True, related_name="fixture")

    # The result: each side's total, or else the sides that did not come.
    scores = models.JSONField(default=list)
    absent = models.JSONField(default=list)
    # Deals were dropped when the round's time ran out.
    cut_short = models.BooleanField(default=False)
    finished_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["table"]
        constraints = [
            models.UniqueConstraint(fields=["round", "table"], name="one_fixture_per_table"),
            models.CheckConstraint(condition=Q(second__isnull=False) | Q(game=None), name="a_rest_has_no_game"),
        ]

    def __str__(self) -> str:
        return f"Table {self.table}"

    @property
    def entry_ids(self) -> list[int]:
        """By side."""
        return [self.first_id] if self.second_id is None else [self.first_id, self.second_id]

    @property
    def entries(self) -> list[Entry]:
        """By side."""
        return [entry for entry in (self.first, self.second) if entry]

    @property
    def names(self) -> list[str]:
        return [entry.name for entry in self.entries]

    @property
    def is_rest(self) -> bool:
        return self.second_id is None

    @property
    def is_over(self) -> bool:
        return self.finished_at is not None
