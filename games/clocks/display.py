"""Deadlines and vacations as pages show them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Self

from django.utils import timezone
from django.utils.translation import gettext as _

from common.time_left import span_in_brief, time_left
from games.choices import CLOCKS
from games.models import Game, Seat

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
            is_live=game.is_live,
            is_near=left < CLOCKS[game.clock].turn * _NEAR_SHARE,
            paused_until=away_until(mover),
        )

    @property
    def seconds(self) -> int:
        return int(self.left.total_seconds())

    @property
    def in_words(self) -> str:
        if self.is_live:
            return _("%(time)s left") % {"time": f"{self.seconds // 60}:{self.seconds % 60:02}"}
        return time_left(self.left)

    @property
    def in_brief(self) -> str:
        """For a day clock, to stand beside a picture of a clock."""
        return span_in_brief(self.left)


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
