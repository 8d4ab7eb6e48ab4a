"""Whether, and how, a user can be told things, and the mail that could not be sent."""

from typing import NamedTuple

from django.conf import settings

from accounts.inbox.kinds import NoticeKind
from accounts.inbox.mail import confirmed_address
from accounts.inbox.models import Channel, Letter, Notice, Preferences
from accounts.models import User


class FailedMail(NamedTuple):
    """The mail that awaits another attempt."""

    number: int
    reason: str
    """Why one of them failed: a letter if there is one, and the newest. It may quote a player's address."""


def failed_mail() -> FailedMail:
    letters = Letter.objects.exclude(failure="")
    notices = Notice.objects.filter(channel=Channel.MAIL).exclude(failure="")
    example = letters.last() or notices.last()
    # A person's notices go in one mail.
    number = letters.count() + notices.values("user").distinct().count()
    return FailedMail(number, example.failure if example else "")


def address_for(user: User, kind: NoticeKind) -> str | None:
    """Where this kind of notice would be mailed, if it would be."""
    if settings.MAIL_ENABLED and Preferences.of(user).wants(kind.key, Channel.MAIL):
        return confirmed_address(user)
    return None


def gets_push(user: User, kind: NoticeKind) -> bool:
    return user.subscriptions.working().exists() and Preferences.of(user).wants(kind.key, Channel.PUSH)


def can_be_told(user: User, kind: NoticeKind) -> bool:
    return gets_push(user, kind) or address_for(user, kind) is not None


def is_undecided(user: User, kind: NoticeKind) -> bool:
    """Whether the user has neither been asked about this kind of notice, nor chosen in their settings."""
    preferences = Preferences.of(user)
    if preferences.was_asked or not all(preferences.wants(kind.key, channel) for channel in Channel):
        return False
    return not user.subscriptions.exists()
