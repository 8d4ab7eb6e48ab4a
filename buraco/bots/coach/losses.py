"""What one play loses against another, and how much it takes to call that a mistake."""

from math import inf
from typing import NamedTuple

from buraco.bots.coach.kinds import VerdictReason


class Bar(NamedTuple):
    """The least that counts as a mistake."""

    cost: float
    """As a loss of winning chance."""
    errors: float
    """The same, in standard errors."""


WASTE = Bar(cost=-0.005, errors=-inf)
"""Where something of plain value was given away for nothing, it is for the play-outs to side with the player."""
OVERSIGHT = Bar(cost=0.005, errors=1.5)
"""Where the fault shows on the table but may have had a purpose, they must lean against it."""
JUDGEMENT = Bar(cost=0.03, errors=2.5)
"""Where they are the only witness, they must be sure, and the loss must be worth a player's attention."""
CLEAR_EVIDENCE = Bar(cost=0.04, errors=2.5)
"""What a play that feeds, dirties or throws a wild must gain before it is advised."""

_BARS = {
    VerdictReason.DISCARDED_WILD: WASTE,
    VerdictReason.DIRTIED_RUN: WASTE,
    VerdictReason.FED_RUN: WASTE,
    VerdictReason.FED_NEEDLESSLY: WASTE,
    VerdictReason.FED_MELD: OVERSIGHT,
    VerdictReason.LEFT_RUN: OVERSIGHT,
    VerdictReason.MISSED_CLOSE: OVERSIGHT,
    VerdictReason.MISSED_POT: OVERSIGHT,
}
_ERRORS_OF_GRACE = 1.5
"""Measuring goes on while the bar is within this many."""


def bar_for(reason: VerdictReason) -> Bar:
    return _BARS.get(reason, JUDGEMENT)


class Loss(NamedTuple):
    """An estimate of the winning chance that a play lost, with its standard error."""

    mean: float = 0.0
    error: float = 0.0

    def clears(self, bar: Bar) -> bool:
        return self.mean >= max(bar.cost, bar.errors * self.error)

    def is_surely_below(self, cost: float) -> bool:
        return self.mean + _ERRORS_OF_GRACE * self.error < cost

    def is_surely_above(self, cost: float) -> bool:
        return self.mean - JUDGEMENT.errors * self.error > cost
