"""When the site was last running, which tells how long an outage was."""

from django.db import models


class Uptime(models.Model):
    """One row, which says when the site was last known to be running."""

    last_seen_running = models.DateTimeField()

    class Meta:
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_uptime")]

    def __str__(self) -> str:
        return f"Running at {self.last_seen_running}"
