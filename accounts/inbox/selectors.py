"""Whether, and how, a user can be told things."""

from django.conf import settings

from accounts.inbox.kinds import NoticeKind
from accounts.inbox.mail import confirmed_address
from accounts.inbox.models import Channel, Preferences
from accounts.models import User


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
