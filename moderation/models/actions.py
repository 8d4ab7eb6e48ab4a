"""The moderators' append-only log, and the messages that show its entries to players."""

from datetime import UTC, datetime
from typing import Any, NoReturn, Self

from django.conf import settings
from django.db import IntegrityError, models
from django.utils.translation import gettext_lazy as _

from moderation.models.reports import LONGEST_TEXT, Report

# When a mute or a suspension "until further notice" expires.
NO_END = datetime(2999, 1, 1, tzinfo=UTC)


def _refuse() -> NoReturn:
    raise IntegrityError("The moderators' log is append-only")


class ActionQuerySet(models.QuerySet["Action"]):
    def update(self, **kwargs: Any) -> NoReturn:
        _refuse()

    def delete(self) -> NoReturn:
        _refuse()

    def in_force(self, now: datetime) -> Self:
        return self.filter(reversal=None, expires_at__gt=now)


class Action(models.Model):
    """One entry in the log. Undoing it adds another."""

    class Kind(models.TextChoices):
        WARN = "warn", _("Warning")
        MUTE = "mute", _("Muted")
        HIDE = "hide", _("Message hidden")
        RENAME = "rename", _("Name changed")
        SUSPEND = "suspend", _("Suspended")
        REPLACE = "replace", _("Seat given to a computer")
        EXTEND = "extend", _("Clock extended")
        ANNUL = "annul", _("Game annulled")
        COINS = "coins", _("Coins adjusted")
        RESET = "reset", _("Password-reset link issued")
        REVERSE = "reverse", _("Decision reversed")
        CLOSE = "close", _("Report closed")
        APPOINT = "appoint", _("Made a moderator")
        DISMISS = "dismiss", _("No longer a moderator")
        SITE = "site", _("Site controls changed")
        HOST = "host", _("Made a host")
        ADD = "add", _("Added from a list")
        CARD = "card", _("Card printed again")

    REVERSIBLE = (Kind.WARN, Kind.MUTE, Kind.HIDE, Kind.RENAME, Kind.SUSPEND, Kind.COINS, Kind.RESET)

    kind = models.CharField(_("action"), max_length=8, choices=Kind)
    moderator = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, related_name="+", verbose_name=_("moderator")
    )
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="actions", verbose_name=_("player")
    )
    game = models.ForeignKey("games.Game", models.PROTECT, null=True, related_name="actions", verbose_name=_("game"))
    report = models.ForeignKey(Report, models.PROTECT, null=True, related_name="actions")
    reverses = models.OneToOneField("self", models.PROTECT, null=True, related_name="reversal")
    reason = models.TextField(_("reason"), max_length=LONGEST_TEXT, blank=True)
    details = models.JSONField(default=dict)
    created_at = models.DateTimeField(_("when"))
    expires_at = models.DateTimeField(null=True)

    objects = ActionQuerySet.as_manager()

    class Meta:
        verbose_name = _("log entry")
        verbose_name_plural = _("log")
        permissions = [("moderate", "Can act on players, games and reports")]

    def __str__(self) -> str:
        return self.get_kind_display()

    def save(self, **kwargs: Any) -> None:
        if not self._state.adding:
            _refuse()
        super().save(**kwargs)

    def delete(self, *args: Any, **kwargs: Any) -> NoReturn:
        _refuse()

    @property
    def has_no_end(self) -> bool:
        return self.expires_at == NO_END

    @property
    def is_reversed(self) -> bool:
        return hasattr(self, "reversal")

    def had_expired(self, moment: datetime) -> bool:
        return self.expires_at is not None and self.expires_at <= moment

    @property
    def can_be_reversed(self) -> bool:
        return self.kind in self.REVERSIBLE and not self.is_reversed


class Message(models.Model):
    """Shows an entry in the log to a player whom it concerns, for good."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="moderator_messages")
    action = models.ForeignKey(Action, models.PROTECT, related_name="messages")
    read_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "action"], name="one_message_per_action")]

    def __str__(self) -> str:
        return f"{self.action} to {self.user}"
