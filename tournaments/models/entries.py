"""Who plays in a tournament."""

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext as _

from tournaments.models.tournaments import Tournament


class Entry(models.Model):
    """A pair, or a single player."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="entries")
    # From 0, drawn by lot as the first round starts. An entry that was left out then has none.
    number = models.PositiveSmallIntegerField(null=True)
    withdrawn_at = models.DateTimeField(null=True)
    # A copy of the standings once the tournament has finished, for profiles and seasons. Places count from 1.
    place = models.PositiveSmallIntegerField(null=True)
    vp = models.IntegerField(default=0)
    mp = models.IntegerField(default=0)

    class Meta:
        verbose_name_plural = "entries"
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["tournament", "number"], name="one_entry_per_number")]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        """Its players' names. Prefetch `players__user` for a list of entries."""
        return " & ".join(player.display_name for player in self.players.all())

    @property
    def is_withdrawn(self) -> bool:
        return self.withdrawn_at is not None


class Player(models.Model):
    """Someone in an entry: a user or, in a clubhouse, just a name."""

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="players")
    # The entry's, repeated so that the database can keep a user from entering twice.
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="players")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="tournament_players")
    name = models.CharField(max_length=40, blank=True)
    # False for someone who has been asked to be a partner, and has not answered.
    has_accepted = models.BooleanField(default=True)
    is_checked_in = models.BooleanField(default=False)
    # A director has had a computer take their seat, in this round and the later ones.
    has_stand_in = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(
                fields=["tournament", "user"], condition=Q(has_accepted=True), name="one_entry_per_user"
            ),
            models.CheckConstraint(condition=Q(user__isnull=False) | ~Q(name=""), name="player_has_a_name"),
        ]

    def __str__(self) -> str:
        return self.display_name

    @property
    def display_name(self) -> str:
        name = self.user.display_name if self.user else self.name
        return _("Robot for %(name)s") % {"name": name} if self.has_stand_in else name
