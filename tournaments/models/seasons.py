"""A run of tournaments that are added up."""

import uuid

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

LONGEST_NAME = 60
USUAL_THAT_COUNT = 5
MOST_THAT_COUNT = 100


class Season(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(_("name"), max_length=LONGEST_NAME)
    # How many of each player's tournaments count: the best ones.
    best = models.PositiveSmallIntegerField()
    created_at = models.DateTimeField()

    class Meta:
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("tournaments:season", args=[self.id])
