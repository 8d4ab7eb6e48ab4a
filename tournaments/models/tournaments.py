"""A tournament, and those who may run one."""

import uuid

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from games import choices
from tournaments.models.seasons import Season

FEWEST_ENTRIES = 3
MOST_ENTRIES = 128


class Director(models.Model):
    """Someone whom the host has named to create and run the site's tournaments."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+")

    def __str__(self) -> str:
        return str(self.user)


class Tournament(models.Model):
    """Its row is the lock for all that belongs to it. Take it after every other lock."""

    class Form(models.TextChoices):
        EVENING = "evening", _("Online evening")
        LEAGUE = "league", _("League over days")
        CLUBHOUSE = "clubhouse", _("In the clubhouse")

    class Stage(models.TextChoices):
        ENTERING = "entering"
        CHECK_IN = "check-in"
        RUNNING = "running"
        FINISHED = "finished"
        CALLED_OFF = "called-off"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(_("name"), max_length=60)
    form = models.CharField(max_length=16, choices=Form)
    season = models.ForeignKey(Season, models.SET_NULL, null=True, blank=True, related_name="tournaments")
    created_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    # Names the request that made it, so that a repeat of it finds the tournament again.
    start_key = models.CharField(max_length=100, blank=True)

    mode = models.CharField(max_length=32, choices=choices.modes)
    # The last round has the same rules as the first, even after an upgrade.
    mode_values = models.JSONField()
    rules_name = models.CharField(max_length=40, blank=True)
    # The players in an entry: one or two.
    entry_size = models.PositiveSmallIntegerField()
    # In each fixture.
    deals = models.PositiveSmallIntegerField()
    # A `buraco.tournaments.System` for each round. The first round fits it to the number of entries.
    systems = models.JSONField()
    # Every table of an online evening's round gets the same cards. In a league, the two entries of a fixture do.
    has_same_cards = models.BooleanField(default=False)
    # The clock of each turn, where games between people are played on the site.
    clock = models.CharField(max_length=8, choices=choices.clocks, blank=True)
    round_time = models.DurationField()
    # If not, each round waits for a director's word.
    goes_on_by_itself = models.BooleanField(default=False)
    # What a rest is worth.
    rest_vp = models.PositiveSmallIntegerField()
    rest_mp = models.SmallIntegerField()

    stage = models.CharField(max_length=16, choices=Stage, default=Stage.ENTERING)
    # Counts the changes that pages show.
    version = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField()
    # When players are asked to come.
    starts_at = models.DateTimeField(null=True, blank=True)
    # When the site next has something to do for it by itself.
    wake_at = models.DateTimeField(null=True)
    finished_at = models.DateTimeField(null=True)

    class Meta:
        indexes = [models.Index(fields=["wake_at"], condition=Q(wake_at__isnull=False), name="tournaments_due")]
        constraints = [
            models.UniqueConstraint(
                fields=["start_key"], condition=~Q(start_key=""), name="one_tournament_per_start_key"
            ),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("tournaments:tournament", args=[self.id])

    @property
    def is_before_start(self) -> bool:
        return self.stage in {self.Stage.ENTERING, self.Stage.CHECK_IN}

    @property
    def is_running(self) -> bool:
        return self.stage == self.Stage.RUNNING

    @property
    def is_finished(self) -> bool:
        return self.stage == self.Stage.FINISHED

    @property
    def is_evening(self) -> bool:
        return self.form == self.Form.EVENING

    @property
    def is_league(self) -> bool:
        return self.form == self.Form.LEAGUE

    @property
    def is_in_clubhouse(self) -> bool:
        return self.form == self.Form.CLUBHOUSE

    @property
    def is_duplicate(self) -> bool:
        """Whether the tables of a round are scored against their mean."""
        return self.is_evening and self.has_same_cards
