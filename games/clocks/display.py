"""Deadlines and vacations as pages show them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Self

from django.utils import timezone
from django.utils.formats import time_format
from django.utils.translation import gettext as _

from accounts.inbox.models import Preferences
from accounts.models import User
from common.time_left import nearest, span_in_brief, span_in_words, time_left
from games.choices import CLOCKS, Clock
from games.clocks import nights
from games.models import Game, Seat


@dataclass(frozen=True)
class Deadline:
    at: datetime
    left: timedelta
    """By the wall clock, so a night in between is part of it."""
    clock: Clock
    is_near: bool
    paused_until: datetime | None

    @classmethod
    def of(cls, game: Game, mover: Seat | None) -> Self | None:
        """None if there is none to show. A game with no clock shows one only shortly before it is called off."""
        if game.deadline is None or mover is None:
            return None
        now = timezone.now()
        clock = CLOCKS[game.clock]
        paused_until = away_until(mover)
        is_near = nights.between(game, now, game.deadline) <= clock.warning
        if not clock.is_timed and (paused_until or not is_near):
            return None
        return cls(game.deadline, max(game.deadline - now, timedelta()), clock, is_near, paused_until)

    @property
    def is_live(self) -> bool:
        return self.clock.is_live

    @property
    def seconds(self) -> int:
        return nearest(self.left, timedelta(seconds=1))

    @property
    def in_words(self) -> str:
        if self.is_live:
            return _("%(time)s left") % {"time": f"{self.seconds // 60}:{self.seconds % 60:02}"}
        if not self.clock.is_timed:
            return _("Called off in %(time)s") % {"time": span_in_words(self.left)}
        return time_left(self.left)

    @property
    def idle_warning(self) -> str:
        """What the deadline means where there is no clock. Empty where there is one."""
        if self.clock.is_timed:
            return ""
        return _("Unless a move is made within %(time)s, the game will be called off.") % {
            "time": span_in_words(self.left)
        }

    @property
    def in_brief(self) -> str:
        """For a day clock, to stand beside a picture of a clock."""
        return span_in_brief(self.left)


def explanation(key: str, viewer: User | None) -> str:
    """What someone should know of a clock before they sit down. Empty where its name says it all."""
    clock = CLOCKS[key]
    if not clock.is_timed:
        return _("If nobody plays for %(days)s days, the game is called off.") % {"days": clock.turn.days}
    if not clock.stops_at_night:
        return ""
    if viewer is None:
        return _("Each player’s clock stands still during their night.")
    night = nights.Night.of(Preferences.of(viewer))
    begins, ends = (time_format(each.astimezone(viewer.zone), "H:i") for each in next(night.coming(timezone.now())))
    message = _("Your clock stands still from %(begins)s to %(ends)s (%(zone)s).")
    return message % {"begins": begins, "ends": ends, "zone": night.zone.replace("_", " ")}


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
    return "-".join(str(number) for number in [version, *timestamps, game.last_deal] if number is not None)
