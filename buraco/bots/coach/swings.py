"""Says whether a big change in a player's chance came from luck or from a choice."""

from dataclasses import dataclass
from enum import StrEnum

from buraco.bots.coach.verdicts import Verdict
from buraco.i18n import gettext as _

BIG_SWING = 0.15
_SMALLEST_SHARE = 1 / 3


class Cause(StrEnum):
    MISTAKE = "mistake"
    GOOD_PLAY = "good-play"
    """The player found more in cards already seen than the play-outs' rules of thumb had."""
    NEW_CARDS = "new-cards"
    OTHERS = "others"


@dataclass(frozen=True)
class Swing:
    before: float
    after: float
    cause: Cause
    """What accounts for the most of it."""

    @property
    def change(self) -> float:
        return self.after - self.before

    @property
    def is_luck(self) -> bool:
        return self.cause in (Cause.NEW_CARDS, Cause.OTHERS)

    @property
    def text(self) -> str:
        values = {"before": round(100 * self.before), "after": round(100 * self.after)}
        if self.change > 0:
            return " ".join((_("Your chance rose from %(before)s%% to %(after)s%%.") % values, self._why_it_rose))
        return " ".join((_("Your chance fell from %(before)s%% to %(after)s%%.") % values, self._why_it_fell))

    @property
    def _why_it_rose(self) -> str:
        if self.cause is Cause.GOOD_PLAY:
            return _("That was mostly your own play: you made the most of your cards.")
        if self.cause is Cause.NEW_CARDS:
            return _("That was mostly luck: you picked up good cards.")
        return _("That was mostly luck: the play since your last turn went your way.")

    @property
    def _why_it_fell(self) -> str:
        if self.cause is Cause.MISTAKE:
            return _("That was mostly your choice: there was a better play.")
        if self.cause is Cause.NEW_CARDS:
            return _("That was mostly luck: you did not pick up the cards that you needed.")
        return _("That was mostly luck: the play since your last turn went against you.")


def swing(previous: Verdict | None, verdict: Verdict) -> Swing | None:
    """The change since the seat's previous verdict, if it is big and its cause can be told."""
    if verdict.chance_before is None:
        return None
    before = previous.chance if previous else verdict.chance_before
    change = verdict.chance - before
    if abs(change) < BIG_SWING:
        return None
    parts = {
        Cause.OTHERS: verdict.chance_before - before,
        Cause.NEW_CARDS: verdict.luck,
        Cause.MISTAKE: -max(verdict.chance_lost, 0),
    }
    parts[Cause.GOOD_PLAY] = max(change - sum(parts.values()), 0)
    cause = max(parts, key=lambda cause: parts[cause] * change)
    # A fall that none of these explains is the coach correcting an estimate of its own.
    return Swing(before, verdict.chance, cause) if parts[cause] / change >= _SMALLEST_SHARE else None
