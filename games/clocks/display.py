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
        return cls(game.deadline, left, not game.has_day_clock, left < CLOCKS[game.clock] / 5, away_until(mover))

    @property
    def seconds(self) -> int:
        return int(self.left.total_seconds())

    @property
    def in_words(self) -> str:
        """It never promises much more time than there is."""
        if self.is_live:
            return _("%(time)s left") % {"time": f"{self.seconds // 60}:{self.seconds % 60:02}"}
        if self.left < _HOUR:
            minutes = self.seconds // 60
            return ngettext("%(count)s minute left", "%(count)s minutes left", minutes) % {"count": minutes}
        days, hours = divmod(ceil(self.left / _HOUR - 0.9), 24)
        if days < 2:  # noqa: PLR2004
            hours += 24 * days
            return ngettext("%(count)s hour left", "%(count)s hours left", hours) % {"count": hours}
        return ngettext("%(count)s day left", "%(count)s days left", days) % {"count": days}


def away_until(seat: Seat) -> datetime | None:
    if seat.user is None or not seat.is_person or seat.game.is_over or not seat.game.pauses_for_vacation:
        return None
    return seat.user.away_until(timezone.now())


def stamp(seats: Sequence[Seat], seat: Seat | None) -> str:
    """Changes when the table must be drawn again. Clocks move without a new version, which would void a move."""
    game = seats[0].game
    moments = (game.deadline, *map(away_until, seats))
    return "-".join(map(str, ((seat or game).version, *(int(at.timestamp()) for at in moments if at))))
