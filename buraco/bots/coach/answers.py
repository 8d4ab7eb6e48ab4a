"""A computer's answer to “Why?”: what its play was good for, and how that play stands with the coach."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from buraco.bots.coach.kinds import Size
from buraco.bots.coach.motives import motives
from buraco.bots.coach.verdicts import Play, Verdict
from buraco.i18n import gettext as _
from buraco.rules import Deal

_NOTICEABLE_COST = 0.01


class Standing(StrEnum):
    NO_CHOICE = "no-choice"
    BEST = "best"
    CLOSE = "close"
    MISTAKE = "mistake"


@dataclass(frozen=True)
class Answer:
    """On one decision."""

    verdict: Verdict
    motives: list[str]
    other: Play | None
    """The play that was better, or as good."""

    @classmethod
    def of(cls, verdict: Verdict, before: Deal) -> Self:
        """`before` is the deal at `verdict.at`. Only what its mover could see is read."""
        rivals = (play for play in verdict.plays if play.is_sound and not play.is_played)
        as_good = (play for play in rivals if verdict.better or play.chance > verdict.chance - _NOTICEABLE_COST)
        return cls(verdict, motives(verdict.played, before), next(as_good, None))

    @property
    def standing(self) -> Standing:
        if self.verdict.is_mistake:
            return Standing.MISTAKE
        if self.other:
            return Standing.CLOSE
        return Standing.BEST if len(self.verdict.plays) > 1 else Standing.NO_CHOICE

    @property
    def admission(self) -> str:
        """How the play stands. Where there is an `other` play, this leads up to it."""
        if self.standing is Standing.NO_CHOICE:
            return ""
        if self.standing is Standing.BEST:
            return _("Looking again, I find nothing better.")
        if self.standing is Standing.CLOSE and self.verdict.cost >= 2 * _NOTICEABLE_COST:
            return _("It was a close call, and this may have been better:")
        return {
            Size.NONE: _("It was a close call. This was about as good:"),
            Size.SMALL: _("That was not my best play. This was a little better:"),
            Size.CLEAR: _("That was a mistake. This was better:"),
            Size.LARGE: _("That was a big mistake. This was much better:"),
        }[self.verdict.size]
