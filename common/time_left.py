"""Deadlines in words: the time left, rounded to the minute, hour or day as people would, or the exact moment."""

from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

_MINUTES_AN_HOUR = 60
# Below two days, half a day more or less matters too much to be rounded away.
_FEWEST_HOURS_SAID_IN_DAYS = 48


class Rounded(NamedTuple):
    number: int
    unit: Literal["minute", "hour", "day"]


def nearest(span: timedelta, unit: timedelta) -> int:
    """How many units the span is nearest to. A half goes up, where `round` would take it to the even number."""
    return (span + unit / 2) // unit


def rounded(span: timedelta) -> Rounded:
    """The span in the unit that suits it. It is never less than a minute."""
    minutes = nearest(span, timedelta(minutes=1))
    if minutes < _MINUTES_AN_HOUR:
        return Rounded(max(minutes, 1), "minute")
    hours = nearest(span, timedelta(hours=1))
    if hours < _FEWEST_HOURS_SAID_IN_DAYS:
        return Rounded(hours, "hour")
    return Rounded(nearest(span, timedelta(days=1)), "day")


def span_in_words(span: timedelta) -> str:
    """Such as “3 days”, to go inside a sentence."""
    count, unit = rounded(span)
    messages = {
        "minute": ngettext("%(count)s minute", "%(count)s minutes", count),
        "hour": ngettext("%(count)s hour", "%(count)s hours", count),
        "day": ngettext("%(count)s day", "%(count)s days", count),
    }
    return messages[unit] % {"count": count}


def span_in_brief(span: timedelta) -> str:
    """Such as “40 min”, where there is little room."""
    count, unit = rounded(span)
    if unit == "minute":
        return _("%(count)s min") % {"count": count}
    return span_in_words(span)


def time_left(span: timedelta) -> str:
    """Such as “3 days left”."""
    count, unit = rounded(span)
    messages = {
        "minute": ngettext("%(count)s minute left", "%(count)s minutes left", count),
        "hour": ngettext("%(count)s hour left", "%(count)s hours left", count),
        "day": ngettext("%(count)s day left", "%(count)s days left", count),
    }
    return messages[unit] % {"count": count}


def exact_moment(moment: datetime) -> str:
    """With the reader's time zone named, for a notice, which may be read anywhere."""
    return date_format(timezone.localtime(moment), _("l j F, H:i T"))
