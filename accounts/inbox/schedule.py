"""Quiet hours and the digest, by the user's wall clock, so that they keep their hour when the clocks change."""

from datetime import UTC, datetime, time, timedelta

from accounts.inbox.models import Preferences

_TIME_TO_ACT = timedelta(hours=1)
_HOURS_A_DAY = 24


def next_hour(preferences: Preferences, hour: int, after: datetime) -> datetime:
    """The first time after `after` at which the user's clock strikes the hour."""
    return min(moment for moment in _times_of_hour(preferences, hour, after) if moment > after)


def quiet_ends(preferences: Preferences, moment: datetime) -> datetime | None:
    """When the quiet hours end, if `moment` is in them."""
    start = preferences.quiet_from
    end = preferences.quiet_until
    if start is None or end is None:
        return None
    hour = moment.astimezone(preferences.user.zone).hour
    # Counted round the clock, because quiet hours usually span midnight.
    hours_since_start = (hour - start) % _HOURS_A_DAY
    length = (end - start) % _HOURS_A_DAY
    if hours_since_start < length:
        return next_hour(preferences, end, moment)
    return None


def leaves_time(told_at: datetime, deadline: datetime) -> bool:
    """Whether someone who is told at that moment still has time to act."""
    return told_at + _TIME_TO_ACT <= deadline


def in_good_time(preferences: Preferences, moment: datetime, deadline: datetime) -> datetime:
    """`moment`, unless quiet hours would hold a reminder until too late: then an hour before they begin."""
    ends = quiet_ends(preferences, moment)
    if ends is None or preferences.quiet_from is None or leaves_time(ends, deadline):
        return moment
    began = max(each for each in _times_of_hour(preferences, preferences.quiet_from, moment) if each <= moment)
    return began - _TIME_TO_ACT


def _times_of_hour(preferences: Preferences, hour: int, around: datetime) -> list[datetime]:
    """That hour on the user's clock, on each of the five days around a moment.

    It counts in dates, because a day on which the clocks change is not 24 hours long.
    """
    zone = preferences.user.zone
    today = around.astimezone(zone).date()
    return [datetime.combine(today + timedelta(days), time(hour), zone).astimezone(UTC) for days in range(-2, 3)]
