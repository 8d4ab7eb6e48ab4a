"""The daily deal's page."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cached_property
from itertools import groupby
from typing import Any, NamedTuple

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from buraco import rules
from buraco.bots import levels
from games.display.numbers import signed
from games.models import Attempt, Daily
from games.models.daily import end_of
from games.study import selectors

_SHORTEST_STREAK = 2


class Board(NamedTuple):
    caption: str
    """Empty where there is no other ranking to tell it from."""
    rows: list[Attempt]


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

    @property
    def has_result(self) -> bool:
        return self.attempt is not None and self.attempt.margin is not None

    @cached_property
    def _editions(self) -> set[int | None]:
        """Those of the computer that the day's players have met, or will meet."""
        if self.is_today:
            return selectors.editions_met(self.daily.day, only_results=False) | {levels.EDITION}
        return selectors.editions_met(self.daily.day, only_results=True)

    @property
    def has_two_computers(self) -> bool:
        return len(self._editions) > 1 or None in self._editions

    def boards(self, ranked: Iterable[Any]) -> list[Board]:
        """A page of `ranked_attempts`, as one table for each computer."""
        by_edition = groupby(ranked, lambda attempt: attempt.edition)
        return [Board(self._caption(edition), list(rows)) for edition, rows in by_edition]

    def _caption(self, edition: int | None) -> str:
        if not self.has_two_computers:
            return ""
        if edition is None:
            return _("Met both computers, so not ranked")
        ranked = [each for each in self._editions if each is not None]
        if len(ranked) == 1:
            return ""
        return _("Against the updated computer") if edition == max(ranked) else _("Against the earlier computer")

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
