"""Deal, Hand and Meld hold the present, with cards as ordered lists. Move holds the history."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from buraco.rules.moves import LONGEST_MOVE
from games.models.games import Game


def nobody_vulnerable() -> list[bool]:
    return [False, False]


class Deal(models.Model):
    class Ending(models.TextChoices):
        CLOSED = "closed", pgettext_lazy("a deal", "Closed")
        STOCK = "stock", _("The stock ran out")
        TIME = "time", _("Time was up")
        ABANDONED = "abandoned", _("Not played out")

    game = models.ForeignKey(Game, models.CASCADE, related_name="deals")
    number = models.PositiveSmallIntegerField(_("deal"))
    starter = models.PositiveSmallIntegerField(_("starter"))
    deck = models.JSONField()
    # For each side. Nobody is vulnerable under rules that ask for no opening.
    vulnerable = models.JSONField(default=nobody_vulnerable)

    stock = models.JSONField()
    pile = models.JSONField()
    pots = models.JSONField()
    pot_taken = models.JSONField()
    turn = models.PositiveSmallIntegerField()
    phase = models.CharField(max_length=8)
    barred = models.CharField(max_length=2, blank=True)
    must_meld = models.BooleanField(default=False)
    idle_takes = models.PositiveSmallIntegerField()
    move_count = models.PositiveIntegerField(_("moves"), default=0)

    ending = models.CharField(_("ending"), max_length=16, choices=Ending, blank=True)
    # Each side's itemised score, kept from the moment that the deal ended.
    sheet = models.JSONField(default=list)

    class Meta:
        verbose_name = _("deal")
        verbose_name_plural = _("deals")
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="one_deal_per_number"),
            models.UniqueConstraint(fields=["game"], condition=models.Q(ending=""), name="one_live_deal_per_game"),
        ]

    def __str__(self) -> str:
        return str(_("Deal %(number)s") % {"number": self.number})


class Hand(models.Model):
    deal = models.ForeignKey(Deal, models.CASCADE, related_name="hands")
    seat = models.PositiveSmallIntegerField()
    cards = models.JSONField()
    pot_unused = models.BooleanField(default=False)
    # The number of the first move after this seat's last turn.
    news_from = models.PositiveIntegerField(default=0)
    # The cards as their player last arranged them. Some may have been played since, and others drawn.
    arrangement = models.JSONField(default=list)
    # Sorting sets the arrangement aside without losing it.
    is_arranged = models.BooleanField(default=False)

    class Meta:
        ordering = ["seat"]
        constraints = [models.UniqueConstraint(fields=["deal", "seat"], name="one_hand_per_seat")]

    def __str__(self) -> str:
        return f"Hand of seat {self.seat}"


class Meld(models.Model):
    deal = models.ForeignKey(Deal, models.CASCADE, related_name="melds")
    side = models.PositiveSmallIntegerField()
    number = models.PositiveSmallIntegerField()
    cards = models.JSONField()

    class Meta:
        ordering = ["side", "number"]
        constraints = [models.UniqueConstraint(fields=["deal", "side", "number"], name="one_meld_per_number")]

    def __str__(self) -> str:
        return " ".join(self.cards)


class Move(models.Model):
    """One move as it was played, never changed. It keeps its events, so that showing it runs no newer rules."""

    deal = models.ForeignKey(Deal, models.CASCADE, related_name="moves")
    number = models.PositiveIntegerField()
    seat = models.PositiveSmallIntegerField()
    notation = models.CharField(max_length=LONGEST_MOVE)
    events = models.JSONField()
    # The player's time ran out, and the computer made this move for them.
    is_automatic = models.BooleanField(default=False)
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["deal", "number"], name="one_move_per_number")]

    def __str__(self) -> str:
        return self.notation
