"""The secrets behind checkable shuffles, and the luck of the deal."""

from django.db import models
from django.db.models import Q

from buraco import rules
from games.models.games import Game, Seat


class Pledge(models.Model):
    """The secret behind a game's shuffles. It is made before any cut is known, and is in no admin page."""

    # None while its table is filling.
    game = models.OneToOneField(Game, models.CASCADE, null=True, related_name="pledge")
    root = models.CharField(max_length=64)
    # Names the form on which a practice game's commitment was shown, so that none is dealt from twice.
    key = models.CharField(max_length=32, blank=True)
    cuts = models.JSONField(default=list)
    is_starter_drawn = models.BooleanField(default=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["key"], condition=~Q(key=""), name="one_pledge_per_form")]

    def __str__(self) -> str:
        return self.commitment

    @property
    def commitment(self) -> str:
        return self.shuffle(1).commitment

    def shuffle(self, deal: int) -> rules.Shuffle:
        return rules.Shuffle.from_root(self.root, deal, tuple(self.cuts), is_starter_drawn=self.is_starter_drawn)


class Luck(models.Model):
    """The wilds in one player's opening hands, over a finished game."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="luck")
    deals = models.PositiveSmallIntegerField()
    wilds = models.PositiveIntegerField()
    expected = models.FloatField()
    variance = models.FloatField()

    def __str__(self) -> str:
        return f"{self.wilds} wilds in {self.deals} deals"
