"""Queuing notices, and changing when or whether they go."""

from collections.abc import Iterable
from datetime import datetime

from accounts.inbox.kinds import NoticeKind
from accounts.inbox.models import Channel, Notice, Preferences, switch_name
from accounts.models import User


def notify(user_ids: Iterable[int], kind: NoticeKind, subject: object, now: datetime, stamp: int = 0) -> None:
    """Queue a notice. Call it in the transaction that makes the notice true. A `now` in the future books it."""
    Notice.objects.bulk_create(
        Notice(
            user_id=user_id,
            channel=channel,
            kind=kind.key,
            subject=str(subject),
            stamp=stamp,
            created_at=now,
            send_after=now + kind.delay,
        )
        for user_id in user_ids
        for channel in Channel
    )


def recheck_held_notices(user_id: int, now: datetime) -> None:
    """Look again at what is being held back, since the reason for holding it may have gone."""
    Notice.objects.filter(user=user_id, attempts=0, send_after__gt=now).update(send_after=now)


def unsubscribe(user_id: int) -> None:
    Preferences.objects.update_or_create(user_id=user_id, defaults={"is_unsubscribed": True})


def save_answer(user: User, kind: NoticeKind, *, is_wanted: bool) -> None:
    """Note that the user has been asked about a kind of notice. Mail is on by default, so a no switches it off."""
    preferences = Preferences.of(user)
    preferences.was_asked = True
    if not is_wanted and preferences.wants(kind.key, Channel.MAIL):
        preferences.switched_off.append(switch_name(kind.key, Channel.MAIL))
    preferences.save()
