"""Counting time on a clock that may stand still during the mover's night."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from typing import Self
from zoneinfo import ZoneInfo

from accounts.inbox.models import Preferences
from games.models import Game

LONGEST_NIGHT = timedelta(hours=10)
# For a player who has set no quiet hours.
USUAL_HOURS = (22, 8)
_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Night:
    """A player's quiet hours, by their own wall clock. Of longer ones, only the last ten hours count."""

    zone: str
    begins: int
    ends: int

    @classmethod
    def of(cls, preferences: Preferences) -> Self:
        zone = preferences.user.time_zone
        if preferences.quiet_from is None or preferences.quiet_until is None:
            return cls(zone, *USUAL_HOURS)
        return cls(zone, preferences.quiet_from, preferences.quiet_until)

    def coming(self, since: datetime) -> Iterator[tuple[datetime, datetime]]:
        """The beginning and end of every night that is not over by `since`, without end.

        It counts in dates, because a day on which the clocks change is not 24 hours long.
        """
        day = since.astimezone(ZoneInfo(self.zone)).date()
        while True:
            eve = day - _DAY if self.begins > self.ends else day
            end = self._strikes(self.ends, day)
            beginning = max(self._strikes(self.begins, eve), end - LONGEST_NIGHT)
            if end > max(since, beginning):
                yield beginning, end
            day += _DAY

    def _strikes(self, hour: int, day: date) -> datetime:
        return datetime.combine(day, time(hour), ZoneInfo(self.zone)).astimezone(UTC)


def after(game: Game, since: datetime, span: timedelta) -> datetime:
    """The moment by which the game's clock, running from `since`, has counted `span`."""
    moment = since
    if game.night:
        for beginning, end in Night(**game.night).coming(since):
            until_night = max(beginning - moment, timedelta())
            if span <= until_night:
                break
            span -= until_night
            moment = end
    return moment + span


def between(game: Game, since: datetime, until: datetime) -> timedelta:
    """How much the game's clock counts from one moment to another."""
    span = until - since
    if game.night and since < until:
        for beginning, end in Night(**game.night).coming(since):
            if beginning >= until:
                break
            span -= min(end, until) - max(beginning, since)
    return span
