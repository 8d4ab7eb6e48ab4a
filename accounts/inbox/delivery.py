"""Sends what is due: one message for each person and channel, holding only what is still true."""

import logging
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from accounts.inbox import mail, push, schedule
from accounts.inbox.kinds import Line, all_kinds
from accounts.inbox.models import Channel, Notice, Preferences
from accounts.models import User

logger = logging.getLogger(__name__)

GIVE_UP_AFTER = timedelta(days=30)
_MOST_PER_RUN = 200
_SENDERS = {Channel.MAIL.value: mail.send_notices, Channel.PUSH.value: push.send_notices}


def deliver_due() -> None:
    due = Notice.objects.filter(send_after__lte=timezone.now()).values_list("user", "channel").distinct()
    for user_id, channel in due[:_MOST_PER_RUN]:
        try:
            _deliver(Preferences.of(User.objects.get(id=user_id)), channel, timezone.now())
        except OSError as error:
            logger.warning("Could not reach user %s by %s, and will try again: %s", user_id, channel, error)
        except Exception:
            logger.exception("Notices for user %s by %s failed, and will be tried again", user_id, channel)


def _deliver(preferences: Preferences, channel: str, now: datetime) -> None:
    notices, lines = _claim(preferences, channel, now), {}
    with timezone.override(preferences.user.zone):
        for notice in notices:
            if line := _describe(notice, preferences, now):
                lines[notice] = line
    # A notice that is not yet due goes along with one that is, and never by itself.
    if not any(notice.created_at + all_kinds()[notice.kind].delay <= now for notice in lines):
        for notice in lines:
            _hold(notice, notice.created_at + all_kinds()[notice.kind].delay)
    else:
        latest_of_each = {notice.subject: line for notice, line in lines.items()}
        _SENDERS[channel](preferences.user, list(latest_of_each.values()))
        for notice in lines:
            _after_sending(notice, preferences, now)
    Notice.objects.filter(id__in=[notice.id for notice in notices if notice not in lines]).delete()


@transaction.atomic
def _claim(preferences: Preferences, channel: str, now: datetime) -> list[Notice]:
    """The notices that may go now, oldest first. Those that must wait are told until when."""
    claimed = []
    for notice in preferences.user.notices.select_for_update().filter(channel=channel).order_by("id"):
        if notice.attempts and notice.send_after > now:
            continue  # Another sender has it, or it is waiting for a retry.
        if until := _held_until(notice, preferences, now):
            _hold(notice, until)
        else:
            notice.claim(now)
            claimed.append(notice)
    return claimed


def _held_until(notice: Notice, preferences: Preferences, now: datetime) -> datetime | None:
    digest = _next_digest(notice, preferences)
    if digest and digest > now:
        return digest
    return preferences.user.away_until(now) or schedule.quiet_ends(preferences, now)


def _next_digest(notice: Notice, preferences: Preferences) -> datetime | None:
    if notice.channel != Channel.MAIL or preferences.digest_hour is None or all_kinds()[notice.kind].is_urgent:
        return None
    return schedule.next_hour(preferences, preferences.digest_hour, notice.created_at + all_kinds()[notice.kind].delay)


def _describe(notice: Notice, preferences: Preferences, now: datetime) -> Line | None:
    if now - notice.created_at > GIVE_UP_AFTER or not preferences.wants(notice.kind, notice.channel):
        return None
    return all_kinds()[notice.kind].describe(notice)


def _after_sending(notice: Notice, preferences: Preferences, now: datetime) -> None:
    notice.created_at = now
    if all_kinds()[notice.kind].is_standing and (digest := _next_digest(notice, preferences)):
        _hold(notice, digest)
    else:
        Notice.objects.filter(id=notice.id).delete()


def _hold(notice: Notice, until: datetime) -> None:
    Notice.objects.filter(id=notice.id).update(created_at=notice.created_at, send_after=until, attempts=0)
