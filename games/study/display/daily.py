"""The daily deal's page."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cached_property

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from buraco import rules
from games.display.numbers import signed
from games.models import Attempt, Daily
from games.models.daily import end_of
from games.study import selectors

_SHORTEST_STREAK = 2


@dataclass(frozen=True)
class DailyPage:
    daily: Daily
    today: date
    viewer: User | None
    """None for a guest, or a visitor who is not signed in."""
    link: str
    """The whole address of today's deal."""

    @property
    def mode(self) -> rules.Mode:
        return rules.MODES[self.daily.mode]

    @property
    def is_today(self) -> bool:
        return self.daily.day == self.today

    @property
    def ends_at(self) -> datetime:
        return end_of(self.daily.day)

    @cached_property
    def attempt(self) -> Attempt | None:
        return selectors.attempt_of(self.viewer, self.daily.day) if self.viewer else None

    @cached_property
    def standing(self) -> selectors.DailyStanding | None:
        return selectors.standing_of(self.attempt) if self.attempt else None

    @cached_property
    def unfinished_earlier(self) -> Attempt | None:
        """Yesterday's attempt, if midnight came in the middle of it."""
        if self.viewer is None or not self.is_today:
            return None
        attempt = selectors.attempt_of(self.viewer, self.today - timedelta(days=1))
        return attempt if attempt and not attempt.game.is_over else None

    @cached_property
    def streak(self) -> str:
        """Such as “3 days in a row”. It is empty until there are two."""
        days = selectors.streak_of(self.viewer, self.today) if self.viewer else 0
        if days < _SHORTEST_STREAK:
            return ""
        return ngettext("%(days)s day in a row", "%(days)s days in a row", days) % {"days": days}

    @property
    def text_to_share(self) -> str:
        """The viewer's result in three lines, which give no card away."""
        if self.attempt is None or self.attempt.margin is None:
            return ""
        title = " · ".join(["Buraco", _("Daily deal"), date_format(self.daily.day, _("j M Y"))])
        icon = "🏆" if self.attempt.margin > 0 else "🃏"
        result = f"{icon} {signed(self.attempt.margin)}"
        if self.streak:
            result += f" · 🔥 {self.streak}"
        return "\n".join([title, result, self.link])
