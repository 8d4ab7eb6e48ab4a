"""Deadlines and vacations as pages show them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from math import ceil
from typing import Self

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.choices import CLOCKS
from games.models import Game, Seat

_HOUR = timedelta(hours=1)
_HOURS_A_DAY = 24
_FEWEST_DAYS_SHOWN = 2
# Hours are rounded down, unless the next whole hour is less than a tenth of an hour away.
_ROUNDED_DOWN = 0.9
_NEAR_SHARE = 1 / 5  # Of the clock. With less than this left, the deadline is highlighted.


@dataclass(frozen=True)
class Deadline:
    at: datetime
    left: timedelta
    is_live: bool
    is_near: bool
    paused_until: datetime | None

    @classmethod
    def of(cls, game: Game, mover: Seat | None) -> Self | None:
        if game.deadline is None or mover is None:
            return None
        left = max(game.deadline - timezone.now(), timedelta())
        return cls(
            at=game.deadline,
            left=left,
            is_live=not game.has_day_clock,
            is_near=left < CLOCKS[game.clock] * _NEAR_SHARE,
            paused_until=away_until(mover),
        )

    @property
    def seconds(self) -> int:
        return int(self.left.total_seconds())

    @property
    def in_words(self) -> str:
        if self.is_live:
            return _("%(time)s left") % {"time": f"{self.seconds // 60}:{self.seconds % 60:02}"}
        count, unit = self._rounded
        messages = {
            "minute": ngettext("%(count)s minute left", "%(count)s minutes left", count),
            "hour": ngettext("%(count)s hour left", "%(count)s hours left", count),
            "day": ngettext("%(count)s day left", "%(count)s days left", count),
        }
        return messages[unit] % {"count": count}

    @property
    def in_brief(self) -> str:
        """For a day clock, to stand beside a picture of a clock."""
        count, unit = self._rounded
        messages = {
            "minute": _("%(count)s min"),
            "hour": ngettext("%(count)s hour", "%(count)s hours", count),
            "day": ngettext("%(count)s day", "%(count)s days", count),
        }
        return messages[unit] % {"count": count}

    @property
    def _rounded(self) -> tuple[int, str]:
        """The time left and its unit, rounded so that it never promises much more than there is."""
        if self.left < _HOUR:
            return self.seconds // 60, "minute"
        hours = ceil(self.left / _HOUR - _ROUNDED_DOWN)
        days = hours // _HOURS_A_DAY
        return (hours, "hour") if days < _FEWEST_DAYS_SHOWN else (days, "day")


def away_until(seat: Seat) -> datetime | None:
    """When the vacation ends that pauses this seat's clock, if one does."""
    if seat.user is None or not seat.is_person or seat.game.is_over or not seat.game.pauses_for_vacation:
        return None
    return seat.user.away_until(timezone.now())


def stamp(seats: Sequence[Seat], seat: Seat | None) -> str:
    """A text that changes whenever the table must be drawn again.

    The version is not enough. A deadline can move without a new one, since that would make a move on its way stale.
    """
    game = seats[0].game
    version = seat.version if seat else game.version
    moments = [game.deadline, *(away_until(each) for each in seats)]
    timestamps = [int(moment.timestamp()) for moment in moments if moment]
    return "-".join(str(number) for number in [version, *timestamps])
