"""Prepares the notices that are due: one message for each person and channel, holding only what is still true."""

import logging
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import partial

from django.db import transaction
from django.db.models import Min
from django.utils import timezone, translation

from accounts.inbox import mail, push, schedule
from accounts.inbox.kinds import NoticeText, NotYetKnownError, kind_of
from accounts.inbox.models import Channel, Notice, Preferences, Subscription
from accounts.inbox.parcels import Errand, Parcel
from accounts.models import User

logger = logging.getLogger(__name__)

GIVE_UP_AFTER = timedelta(days=30)
_LOOK_AGAIN = timedelta(minutes=1)
_COMPOSERS = {Channel.PUSH.value: push.compose, Channel.MAIL.value: mail.compose}


def errands(now: datetime) -> Iterator[Errand]:
    """One for each person and channel with a notice that is due."""
    due = Notice.objects.filter(send_after__lte=now)
    devices = Subscription.objects.working().filter(user__in=due.filter(channel=Channel.PUSH).values("user"))
    endpoints = defaultdict(list)
    for user_id, endpoint in devices.values_list("user", "endpoint"):
        endpoints[user_id].append(endpoint)
    longest_due_first = due.values("user", "channel").annotate(since=Min("send_after")).order_by("since", "user")
    for user_id, channel in longest_due_first.values_list("user", "channel"):
        lane = mail.LANE if channel == Channel.MAIL else push.lane_for(endpoints[user_id])
        yield Errand(lane, f"The {channel} for user {user_id}", partial(_prepare, user_id, channel))


def _prepare(user_id: int, channel: str) -> Parcel | None:
    user = User.objects.filter(id=user_id).first()
    if user is None:
        return None
    with translation.override(user.mail_language):
        return _pack(Preferences.of(user), channel, timezone.now())


def _pack(preferences: Preferences, channel: str, now: datetime) -> Parcel | None:
    texts = _still_true(_claim(preferences, channel, now), preferences, now)
    # A notice that is not yet due goes along with one that is, and never by itself.
    if not any(_due_at(notice) <= now for notice in texts):
        for notice in texts:
            _hold(notice, _due_at(notice))
        return None

    def after_sending() -> None:
        for notice in texts:
            _after_sending(notice, preferences, now)

    latest_by_subject = {notice.subject: notice for notice in texts}
    urgent_first = sorted(latest_by_subject.values(), key=lambda notice: not kind_of(notice).is_urgent)
    message = _COMPOSERS[channel](preferences.user, [texts[notice] for notice in urgent_first])
    if message is None:
        after_sending()
        return None
    return Parcel(list(texts), message, after_sending)


@transaction.atomic
def _claim(preferences: Preferences, channel: str, now: datetime) -> list[Notice]:
    """Claim the notices that may go now, oldest first, and put off the others."""
    mine = preferences.user.notices.filter(channel=channel)
    notices = list(mine.select_for_update().order_by("id"))
    # Another sender has some, or they await a retry. The rest wait with them, to make one message.
    retries = [notice.send_after for notice in notices if notice.attempts and notice.send_after > now]
    if retries:
        mine.filter(send_after__lte=now).update(send_after=max(retries))
        return []
    # They share one count of attempts, so that they are retried together.
    attempts = max((notice.attempts for notice in notices), default=0)
    claimed = []
    for notice in notices:
        if until := _held_until(notice, preferences, now):
            _hold(notice, until)
        else:
            notice.attempts = attempts
            notice.claim(now)
            claimed.append(notice)
    return claimed


def _still_true(notices: list[Notice], preferences: Preferences, now: datetime) -> dict[Notice, NoticeText]:
    """The words of each notice that is still true. The others are deleted.

    One that cannot be put into words waits, and never holds up the rest.
    """
    texts = {}
    for notice in notices:
        try:
            with timezone.override(preferences.user.zone):
                text = _describe(notice, preferences, now)
        except NotYetKnownError:
            _hold(notice, now + _LOOK_AGAIN)
        except Exception:
            logger.exception("Notice %s could not be put into words, and will be tried again", notice.id)
            _hold(notice, now + _LOOK_AGAIN)
        else:
            if text:
                texts[notice] = text
            else:
                notice.delete()
    return texts


def _due_at(notice: Notice) -> datetime:
    return notice.created_at + kind_of(notice).delay


def _held_until(notice: Notice, preferences: Preferences, now: datetime) -> datetime | None:
    """Until when the digest, a vacation or quiet hours hold the notice back, if any of them does."""
    if notice.created_at > now:
        return notice.created_at  # It is booked, and must not go along with an earlier one.
    if kind_of(notice).is_appointment:
        return None
    digest = _next_digest(notice, preferences)
    if digest and digest > now:
        return digest
    return preferences.user.away_until(now) or _quiet_until(notice, preferences, now)


def _quiet_until(notice: Notice, preferences: Preferences, now: datetime) -> datetime | None:
    """The end of the present quiet hours, unless waiting for it would leave no time to act.

    Reminders are booked around quiet hours, but an outage or a change of settings can move one into them.
    """
    ends = schedule.quiet_ends(preferences, now)
    deadline_of = kind_of(notice).deadline
    if ends is None or deadline_of is None:
        return ends
    deadline = deadline_of(notice)
    if deadline and not schedule.leaves_time(ends, deadline):
        return None
    return ends


def _next_digest(notice: Notice, preferences: Preferences) -> datetime | None:
    if notice.channel != Channel.MAIL or preferences.digest_hour is None or kind_of(notice).is_urgent:
        return None
    return schedule.next_hour(preferences, preferences.digest_hour, _due_at(notice))


def _describe(notice: Notice, preferences: Preferences, now: datetime) -> NoticeText | None:
    if now - notice.created_at > GIVE_UP_AFTER or not preferences.wants(notice.kind, notice.channel):
        return None
    return kind_of(notice).describe(notice)


def _after_sending(notice: Notice, preferences: Preferences, now: datetime) -> None:
    """Delete the notice, unless it is of a kind that the next digest repeats."""
    notice.created_at = now
    digest = _next_digest(notice, preferences)
    if digest and kind_of(notice).is_standing:
        _hold(notice, digest)
    else:
        Notice.objects.filter(id=notice.id).delete()


def _hold(notice: Notice, until: datetime) -> None:
    Notice.objects.filter(id=notice.id).update(created_at=notice.created_at, send_after=until, attempts=0, failure="")
