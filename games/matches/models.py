"""A match, and the people in it."""

import uuid
from collections.abc import Sequence
from datetime import timedelta
from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop

from buraco.rules.lengths import DEAL_COUNTS
from common.time_left import span_in_words
from games import choices
from games.models import Game, SharedDeck
from games.rule_sets.chosen import LONGEST_NAME

TITLE = gettext_noop("Same-cards match")
FEWEST_PLAYERS = 2
MOST_PLAYERS = 8
_HOURS = (2, 24, 72, 168)


def sizes() -> list[tuple[int, str]]:
    return [(size, str(size)) for size in range(FEWEST_PLAYERS, MOST_PLAYERS + 1)]


def lengths() -> list[tuple[int, str]]:
    return [(count, name) for count, name in choices.lengths() if count in DEAL_COUNTS]


def durations() -> list[tuple[int, str]]:
    return [(hours, span_in_words(timedelta(hours=hours))) for hours in _HOURS]


class Match(models.Model):
    """Its row is the lock for its entrants. Take it after a game's, and before any wallet's."""

    class Outcome(models.TextChoices):
        PLAYED = "played", _("Played to the end")
        UNFINISHED = "unfinished", _("Nobody finished")
        CALLED_OFF = "called-off", _("Too few players")
        ANNULLED = "annulled", _("Annulled by a moderator")
        STOPPED = "stopped", _("Stopped with no result")
        UNEVEN = "uneven", _("No winner: the computer changed")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    mode = models.CharField(max_length=32, choices=choices.modes)
    # The last to play has the same rules as the first, even after an upgrade.
    mode_values = models.JSONField()
    rules_name = models.CharField(max_length=LONGEST_NAME, blank=True)
    length = models.PositiveSmallIntegerField(choices=lengths)
    size = models.PositiveSmallIntegerField(choices=sizes)
    hours = models.PositiveSmallIntegerField(choices=durations)
    bet = models.PositiveBigIntegerField()
    # It is released when the match ends, and by nothing else.
    deck = models.OneToOneField(SharedDeck, models.PROTECT, related_name="match")
    # Whether anyone with the link may take a free place. If not, the match is for the invited alone.
    takes_newcomers = models.BooleanField(default=True)
    # An organiser entered its players, as in a league, and none of them can leave.
    is_organised = models.BooleanField(default=False)
    # Names the request that made a running match, so that a repeat of it finds the match again.
    start_key = models.CharField(max_length=100, blank=True)

    created_at = models.DateTimeField()
    remind_at = models.DateTimeField(null=True)
    deadline = models.DateTimeField()
    finished_at = models.DateTimeField(null=True)
    outcome = models.CharField(max_length=16, choices=Outcome, blank=True)

    class Meta:
        verbose_name_plural = "matches"
        indexes = [models.Index(fields=["deadline"], condition=Q(finished_at=None), name="running_matches")]
        constraints = [
            models.UniqueConstraint(fields=["start_key"], condition=~Q(start_key=""), name="one_match_per_start_key"),
            models.CheckConstraint(
                condition=Q(outcome="", finished_at=None) | (~Q(outcome="") & Q(finished_at__isnull=False)),
                name="match_is_running_or_finished",
            ),
        ]

    def __str__(self) -> str:
        return f"Match {str(self.id)[:8]}"

    def get_absolute_url(self) -> str:
        return reverse("matches:match", args=[self.id])

    @property
    def is_over(self) -> bool:
        return self.finished_at is not None

    @property
    def duration(self) -> timedelta:
        return timedelta(hours=self.hours)

    def free_places(self, entrants: Sequence["Entrant"]) -> int:
        """The places that are neither taken nor kept for someone, given all of the match's entrants."""
        if self.is_over or not self.takes_newcomers:
            return 0
        return self.size - sum(entrant.has_joined or entrant.is_invited for entrant in entrants)


class EntrantQuerySet(models.QuerySet["Entrant"]):
    def joined(self) -> Self:
        return self.filter(status__in=Entrant.JOINED)

    def running(self) -> Self:
        return self.filter(match__finished_at=None)

    def unanswered(self) -> Self:
        """The invitations that can still be accepted."""
        return self.running().filter(status=Entrant.Status.INVITED)


class Entrant(models.Model):
    """Someone in a match, or invited to it. From joining until the match ends, their stake is in escrow."""

    class Status(models.TextChoices):
        INVITED = "invited"
        DECLINED = "declined"
        PLAYING = "playing"
        FINISHED = "finished"
        # They resigned, were taken out, or had not finished by the deadline.
        OUT = "out"

    JOINED = (Status.PLAYING, Status.FINISHED, Status.OUT)

    match = models.ForeignKey(Match, models.CASCADE, related_name="entrants")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="entrants")
    invited_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    status = models.CharField(max_length=8, choices=Status)
    # Their one attempt, of all the deals. None until they first ask for the cards.
    game = models.OneToOneField(Game, models.PROTECT, null=True, related_name="+")
    # Their score less the computer's, over all the deals.
    lead = models.IntegerField(null=True)
    has_won = models.BooleanField(default=False)
    # What the match brought them, copied from the ledger and the awards.
    coins = models.BigIntegerField(default=0)
    points = models.PositiveIntegerField(default=0)

    objects = EntrantQuerySet.as_manager()

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["match", "user"], name="one_entrant_per_user"),
            models.CheckConstraint(
                condition=Q(status="finished", lead__isnull=False, game__isnull=False)
                | (~Q(status="finished") & Q(lead=None)),
                name="only_a_finisher_has_a_lead",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.user} in {self.match}"

    @property
    def is_invited(self) -> bool:
        return self.status == self.Status.INVITED

    @property
    def has_joined(self) -> bool:
        return self.status in self.JOINED

    @property
    def is_playing(self) -> bool:
        """Whether they have joined, and still have deals to play."""
        return self.status == self.Status.PLAYING


def host_among(entrants: Sequence[Entrant]) -> Entrant | None:
    """The earliest of those who have joined."""
    return next((entrant for entrant in entrants if entrant.has_joined), None)
