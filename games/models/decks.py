"""Decks that several games are dealt from."""

from datetime import datetime

from django.db import models


class SharedDeck(models.Model):
    """One shuffle for several games, and the condition on which it stops being a secret.

    Until then no page or export shows the deck of any of those games, even a finished one. It is released as soon as
    either condition is met, and stays sealed while neither is set.
    """

    # The secret from which its shuffles follow, as in a `Pledge`.
    root = models.CharField(max_length=64)
    release_at = models.DateTimeField(null=True)
    # It is released once this many of its games have finished.
    release_after_games = models.PositiveSmallIntegerField(null=True)

    def __str__(self) -> str:
        return f"Shared deck {self.id}"

    def is_released(self, now: datetime) -> bool:
        if self.release_at is not None and self.release_at <= now:
            return True
        if self.release_after_games is None:
            return False
        return self.games.exclude(finished_at=None).count() >= self.release_after_games
