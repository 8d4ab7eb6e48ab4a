"""What is kept for looking back at a deal."""

import uuid
from datetime import datetime

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse

from games.models.deals import Deal


class Review(models.Model):
    """The coach's verdicts on one seat's turns of a finished deal."""

    deal = models.ForeignKey(Deal, models.CASCADE, related_name="reviews")
    seat = models.PositiveSmallIntegerField()
    # The first move of each turn to judge, and the verdicts so far. One that could not be had is null.
    turns = models.JSONField()
    verdicts = models.JSONField(default=list)
    is_done = models.BooleanField(default=False)
    # When it joined the back of the queue.
    touched_at = models.DateTimeField()
    # Whether its costliest decisions, if it has any, have been made into puzzles.
    are_puzzles_set = models.BooleanField(default=False)

    class Meta:
        indexes = [models.Index(fields=["touched_at"], condition=Q(is_done=False), name="reviews_in_progress")]
        constraints = [models.UniqueConstraint(fields=["deal", "seat"], name="one_review_per_seat")]

    def __str__(self) -> str:
        return f"Review of seat {self.seat}"


class Puzzle(models.Model):
    """A costly decision, put to its player again. The position and the plays are in the review's verdict."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="puzzles")
    review = models.ForeignKey(Review, models.CASCADE, related_name="puzzles")
    # The index of the decision's first move.
    move = models.PositiveIntegerField()
    # The value of a `coach.MistakeKind`, and the verdict's cost.
    kind = models.CharField(max_length=32)
    cost = models.FloatField()
    created_at = models.DateTimeField()
    # When it is next asked. None once it is solved.
    due_at = models.DateTimeField(null=True)
    # The moves of the latest answer.
    answer = models.JSONField(default=list)
    misses = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["review", "move"], name="one_puzzle_per_decision")]

    def __str__(self) -> str:
        return f"Puzzle at move {self.move}"

    def get_absolute_url(self) -> str:
        return reverse("games:puzzle", args=[self.id])

    @property
    def is_solved(self) -> bool:
        return self.due_at is None

    def is_due(self, now: datetime) -> bool:
        """One that was never answered is due, even if the clock has been put back since it was set."""
        return self.due_at is not None and (self.due_at <= now or not self.misses)


class Upload(models.Model):
    """Records that someone has brought, kept for a while so that their turns have addresses."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    # JSON as text, since a mistyped move may hold what PostgreSQL's own JSON cannot.
    records = models.TextField()
    created_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return str(self.id)
