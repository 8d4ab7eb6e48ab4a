"""A table that is filling, its places and its invitations."""

import uuid
from datetime import datetime, timedelta

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from buraco.rules.shuffles import LONGEST_CUT
from games import choices
from games.models import Game, Pledge
from games.rule_sets.chosen import LONGEST_NAME, rules_of

# On the live clock a player is ready only while their page keeps saying that they are there.
PRESENCE = timedelta(seconds=30)
_HEAD_TO_HEAD = 2


class Table(models.Model):
    """A game's settings, waiting for its players."""

    class Status(models.TextChoices):
        OPEN = "open", pgettext_lazy("a table", "Open")
        STARTED = "started", pgettext_lazy("a table", "Started")
        EMPTIED = "emptied", _("Everyone left")
        EXPIRED = "expired", pgettext_lazy("a table", "Expired")
        DECLINED = "declined", pgettext_lazy("a table", "Declined")
        DROPPED = "dropped", pgettext_lazy("a table", "Withdrawn")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    mode = models.CharField(_("mode"), max_length=32, choices=choices.modes)
    # Empty means the mode as it stands.
    mode_values = models.JSONField(default=dict)
    rules_name = models.CharField(_("name of the rules"), max_length=LONGEST_NAME, blank=True)
    players = models.PositiveSmallIntegerField(_("players"), choices=choices.table_sizes)
    length = models.PositiveSmallIntegerField(_("length"), choices=choices.lengths)
    bet = models.PositiveBigIntegerField(_("bet"))
    clock = models.CharField(_("clock"), max_length=8, choices=choices.clocks)
    is_private = models.BooleanField(_("private"), default=False)
    # It is not listed, and only the invited can sit down.
    is_challenge = models.BooleanField(_("challenge"), default=False)

    status = models.CharField(_("status"), max_length=8, choices=Status, default=Status.OPEN)
    # The host has proposed to start, with computers in the empty seats.
    is_start_proposed = models.BooleanField(default=False)
    created_at = models.DateTimeField(_("opened"))
    expires_at = models.DateTimeField(_("expires"))
    game = models.OneToOneField(Game, models.PROTECT, null=True, related_name="+", verbose_name=_("game"))
    pledge = models.OneToOneField(Pledge, models.PROTECT, null=True, related_name="+")
    rematch_of = models.ForeignKey(Game, models.PROTECT, null=True, related_name="rematch_tables")

    class Meta:
        verbose_name = _("table")
        verbose_name_plural = _("tables")
        indexes = [models.Index(fields=["created_at"], condition=Q(status="open"), name="open_tables")]
        constraints = [
            models.UniqueConstraint(fields=["rematch_of"], condition=Q(status="open"), name="one_open_rematch"),
            models.CheckConstraint(
                condition=Q(status="started", game__isnull=False) | (~Q(status="started") & Q(game=None)),
                name="started_table_has_a_game",
            ),
        ]

    def __str__(self) -> str:
        return f"{rules_of(self).title} {str(self.id)[:8]}"

    def get_absolute_url(self) -> str:
        return reverse("lobby:table", args=[self.id])

    def get_length_display(self) -> str:  # type: ignore[no-redef]
        """Django's own would name only the usual lengths."""
        return choices.length_name(self.length)

    @property
    def is_open(self) -> bool:
        return self.status == self.Status.OPEN

    @property
    def is_live(self) -> bool:
        return self.clock in choices.LIVE_CLOCKS

    @property
    def is_listed(self) -> bool:
        return not (self.is_private or self.is_challenge)

    def starts_with(self, seated: int) -> bool:
        """Whether the game starts as soon as this many are seated, with nobody asked."""
        return seated == self.players and not self.is_live

    @property
    def needs_everyone(self) -> bool:
        """Whether the table closes as soon as anyone leaves."""
        return self.is_challenge and (self.players == _HEAD_TO_HEAD or self.rematch_of_id is not None)


class Place(models.Model):
    """Someone's seat at a table. While the table is open, their stake is in escrow. The earliest is the host."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="places")
    number = models.PositiveSmallIntegerField(_("seat"))
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="places", verbose_name=_("player"))
    cut = models.CharField(max_length=LONGEST_CUT, blank=True)
    agreed_at = models.DateTimeField(null=True)
    # When the player sat down, or last fetched the page of this live table.
    seen_at = models.DateTimeField(null=True)
    # The table was closed by someone else or by time, and the player has not looked at it since.
    has_news = models.BooleanField(default=False)
    # Names the request that took the place, so that a repeat of it takes no second one.
    key = models.CharField(max_length=32, blank=True)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["table", "number"], name="one_place_per_number"),
            models.UniqueConstraint(fields=["table", "user"], name="one_place_per_user"),
        ]

    def __str__(self) -> str:
        return str(_("Seat %(number)s") % {"number": self.number + 1})

    def has_agreed(self, now: datetime) -> bool:
        if self.agreed_at is None:
            return False
        has_gone_away = self.table.is_live and now - self.agreed_at > PRESENCE
        return not has_gone_away


class Invitation(models.Model):
    """Keeps a seat for someone, and holds none of their coins. It is deleted when they sit down."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="invitations")
    number = models.PositiveSmallIntegerField(_("seat"))
    sender = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    receiver = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="invitations")
    # The table closes if this player declines.
    is_challenge = models.BooleanField(default=False)
    is_declined = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["table", "receiver"], name="one_invitation_per_user"),
            models.UniqueConstraint(
                fields=["table", "number"], condition=Q(is_declined=False), name="one_invitation_per_seat"
            ),
        ]

    def __str__(self) -> str:
        return f"Invitation to {self.receiver}"


class PlayNowQueue(models.Model):
    """A row to lock, so that players who press Play now together take turns, and find each other's tables."""

    clock = models.CharField(primary_key=True, max_length=8)

    def __str__(self) -> str:
        return self.clock
