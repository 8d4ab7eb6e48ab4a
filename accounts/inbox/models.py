"""Notices and mail that are still to be sent, and how each user wants to get them."""

from datetime import datetime, timedelta
from typing import Self

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from accounts.models import User

FIRST_RETRY = timedelta(minutes=1)
_SLOWEST_RETRY = timedelta(minutes=30)
_MOST_DOUBLINGS = 10  # Many more would overflow a timedelta.
_LONGEST_FAILURE = 300


class Channel(models.TextChoices):
    MAIL = "mail", _("E-mail")
    PUSH = "push", _("Push")


class Outgoing(models.Model):
    """Something still to be sent. The row is deleted once it has been."""

    created_at = models.DateTimeField()
    send_after = models.DateTimeField(db_index=True)
    attempts = models.PositiveSmallIntegerField(default=0)
    # Why the last attempt failed, in the server's or the library's words, for the host to read.
    failure = models.CharField(max_length=_LONGEST_FAILURE, blank=True, default="")

    class Meta:
        abstract = True

    def claim(self, now: datetime) -> None:
        """Book the retry before trying, so that a crash loses nothing and a second sender leaves it alone."""
        doublings = min(self.attempts, _MOST_DOUBLINGS)
        self.send_after = now + min(FIRST_RETRY * 2**doublings, _SLOWEST_RETRY)
        self.attempts += 1
        self.save(update_fields=["send_after", "attempts"])

    def put_off(self, until: datetime) -> None:
        self._update(send_after=until)
        self.send_after = until

    def note_failure(self, reason: str) -> None:
        printable = "".join(letter if letter.isprintable() else " " for letter in reason)
        self._update(failure=printable[:_LONGEST_FAILURE] or "?")

    def _update(self, **values: object) -> None:
        """Unlike `save`, this allows for the row to have been deleted while it was on its way."""
        type(self)._default_manager.filter(pk=self.pk).update(**values)


class Notice(Outgoing):
    """Something to tell a user. It holds no words: its kind supplies them when it is sent, if it is still true."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="notices")
    channel = models.CharField(max_length=8, choices=Channel)
    kind = models.CharField(max_length=32)
    # What it is about, and which state of that, in the kind's own terms.
    subject = models.CharField(max_length=64)
    stamp = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.kind} by {self.channel}"


class Letter(Outgoing):
    """A mail that the user has just asked for, such as a password reset."""

    to = models.EmailField()
    subject = models.TextField()
    body = models.TextField()

    def __str__(self) -> str:
        return self.subject


def switch_name(kind: str, channel: str) -> str:
    """Names one kind of notice on one channel, in `Preferences.switched_off` and in the settings form."""
    return f"{kind}/{channel}"


class Preferences(models.Model):
    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+")
    # Entries such as "your-turn/mail", so that a new kind of notice starts switched on.
    switched_off = models.JSONField(default=list)
    is_unsubscribed = models.BooleanField(default=False)
    # Hours of the day in the user's time zone.
    quiet_from = models.PositiveSmallIntegerField(null=True)
    quiet_until = models.PositiveSmallIntegerField(null=True)
    digest_hour = models.PositiveSmallIntegerField(null=True)
    # Whether they have answered the question that a table asks once: shall we tell you when it is your turn?
    was_asked = models.BooleanField(default=False)

    def __str__(self) -> str:
        return str(self.user)

    @classmethod
    def of(cls, user: User) -> "Preferences":
        """The user's preferences, or else an unsaved row with the defaults."""
        preferences = cls.objects.filter(user=user).first() or cls()
        preferences.user = user
        return preferences

    def wants(self, kind: str, channel: str) -> bool:
        if self.is_unsubscribed and channel == Channel.MAIL:
            return False
        return switch_name(kind, channel) not in self.switched_off


class SubscriptionQuerySet(models.QuerySet["Subscription"]):
    def working(self) -> Self:
        return self.filter(is_lost=False)


class Subscription(models.Model):
    """One browser that takes Web Push."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="subscriptions")
    endpoint = models.CharField(max_length=1000, unique=True)
    p256dh = models.CharField(max_length=100)
    auth = models.CharField(max_length=50)
    # Its push service no longer knows it. The row stays, so that the browser subscribes again at its next visit.
    is_lost = models.BooleanField(default=False)

    objects = SubscriptionQuerySet.as_manager()

    def __str__(self) -> str:
        return f"A browser of {self.user}"
