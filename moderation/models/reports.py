"""Players' reports, appeals and requests for help."""

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

LONGEST_TEXT = 1000


class ReportQuerySet(models.QuerySet["Report"]):
    def awaiting_help(self) -> "ReportQuerySet":
        return self.filter(kind=Report.Kind.HELP, closed_at=None)


class Report(models.Model):
    """Something for a moderator to look at. Appeals and requests for help are too, so that there is one queue."""

    class Kind(models.TextChoices):
        PLAYER = "player", _("A player")
        CHAT = "chat", _("A chat message")
        NOTE = "note", _("A present’s note")
        GAME = "game", _("A game")
        APPEAL = "appeal", _("An appeal")
        HELP = "help", _("Help signing in")

    kind = models.CharField(_("kind"), max_length=8, choices=Kind)
    # The id of the player, chat line, present, game or action. The thing itself may since have been deleted.
    target = models.CharField(max_length=36)
    # Nobody, in a request for help: anyone can have typed the name in it.
    reporter = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="reports_made", verbose_name=_("from")
    )
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="reports_against", verbose_name=_("player")
    )
    game = models.ForeignKey("games.Game", models.PROTECT, null=True, related_name="reports")
    comment = models.TextField(max_length=LONGEST_TEXT, blank=True)
    # Names and words as they stood. It never holds a card.
    evidence = models.JSONField()
    created_at = models.DateTimeField(_("sent"))
    closed_at = models.DateTimeField(_("closed"), null=True)

    objects = ReportQuerySet.as_manager()

    class Meta:
        verbose_name = _("report")
        verbose_name_plural = _("reports")
        constraints = [
            models.UniqueConstraint(
                fields=["reporter", "kind", "target"], condition=Q(closed_at=None), name="one_open_report"
            )
        ]

    def __str__(self) -> str:
        return f"{self.get_kind_display()}: {self.evidence['subject']}"

    @property
    def is_appeal(self) -> bool:
        return self.kind == self.Kind.APPEAL

    @property
    def asks_for_help(self) -> bool:
        return self.kind == self.Kind.HELP

    def awaits_help_for(self, player_id: int) -> bool:
        return self.asks_for_help and self.player_id == player_id and self.closed_at is None

    @property
    def has_message(self) -> bool:
        return self.kind in (self.Kind.CHAT, self.Kind.NOTE)
