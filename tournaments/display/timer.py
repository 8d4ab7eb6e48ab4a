"""The ring that counts down to a moment."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from common.time_left import span_in_words

# Any longer, and it is said in hours or days, and stands still.
_LONGEST_COUNTED = timedelta(hours=3)


@dataclass(frozen=True)
class Timer:
    started_at: datetime
    deadline: datetime
    now: datetime

    @property
    def seconds(self) -> int:
        return max(0, round((self.deadline - self.now).total_seconds()))

    @property
    def whole(self) -> int:
        """The seconds of a full ring."""
        return max(1, round((self.deadline - self.started_at).total_seconds()))

    @property
    def percent(self) -> int:
        return min(100, round(100 * self.seconds / self.whole))

    @property
    def is_counted(self) -> bool:
        return self.deadline - self.now <= _LONGEST_COUNTED

    @property
    def in_words(self) -> str:
        if not self.is_counted:
            return span_in_words(self.deadline - self.now)
        minutes, seconds = divmod(self.seconds, 60)
        return f"{minutes}:{seconds:02}"
