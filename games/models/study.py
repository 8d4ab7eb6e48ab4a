"""What is kept for looking back at a deal."""

import uuid

from django.db import models
from django.db.models import Q

from games.models.deals import Deal


class Review(models.Model):
    """The coach's verdicts on one seat's turns of a finished deal."""

    deal = models.ForeignKey(Deal, models.CASCADE, related_name="reviews")
    seat = models.PositiveSmallIntegerField()
    # The first move of each turn to judge, and the verdicts so far. One that could not be had is null.
    turns = models.JSONField()
    verdicts = models.JSONField(default=list)
    is_done = models.BooleanField(default=False)
    touched_at = models.DateTimeField()

    class Meta:
        indexes = [models.Index(fields=["touched_at"], condition=Q(is_done=False), name="reviews_in_progress")]
        constraints = [models.UniqueConstraint(fields=["deal", "seat"], name="one_review_per_seat")]

    def __str__(self) -> str:
        return f"Review of seat {self.seat}"


class Upload(models.Model):
    """Records that someone has brought, kept for a while so that their turns have addresses."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    # JSON as text, since a mistyped move may hold what PostgreSQL's own JSON cannot.
    records = models.TextField()
    created_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return str(self.id)
