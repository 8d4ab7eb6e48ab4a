"""Where a deadline belongs after the system clock was set back."""

from dataclasses import dataclass
from datetime import datetime, timedelta

# The sweep runs every five seconds, so what was due longer ago than this has been acted on.
_SETTLED_AFTER = timedelta(seconds=10)


@dataclass(frozen=True)
class SetBack:
    """Stored times are by the old clock, but for those written between the change and the sweep that found it.

    Where it is not sure which clock wrote a time, the time stays, and so its player gains.
    """

    before: datetime
    """When the site was last seen running, by the old clock."""
    resumed: datetime
    """The earliest that anything can have begun by the new clock."""
    now: datetime

    @property
    def earliest_pending(self) -> datetime:
        """Anything that is still waiting, and is due before this, was booked by the new clock."""
        return self.before - _SETTLED_AFTER

    def is_by_old_clock(self, began: datetime, due: datetime, extra: timedelta = timedelta()) -> bool:
        """`extra` is how much longer than usual the timer has become.

        If the clock was ahead for only a moment, a timer from just before looks new, but was given that jump back.
        """
        was_given_the_jump = extra > timedelta() and abs(extra - (self.before - self.now)) < 2 * _SETTLED_AFTER
        looks_new = self.resumed <= began <= self.now
        return due > self.earliest_pending and (was_given_the_jump or not looks_new)

    def stopped_at(self, began: datetime) -> datetime:
        """The last that is known of a timer by the old clock. The time that it had left then runs from `now`."""
        return max(self.before, began)

    def moved(self, moment: datetime, began: datetime) -> datetime:
        """A moment of the timer that began at `began`, by the new clock."""
        return self.now + (moment - self.stopped_at(began))

    def beginning(self, began: datetime) -> datetime:
        """The timer's beginning, moved only if it would lie in the future."""
        return self.moved(began, began) if began > self.now else began
