"""An estimate of what a play lost, and when that is called a mistake."""

from typing import NamedTuple

SMALLEST_MISTAKE = 0.015
_CERTAINTY = 2.5
"""A mistake costs at least this many standard errors."""
_HOPE = 1.5
"""Measuring goes on while a mistake is within this many."""


class Loss(NamedTuple):
    mean: float = 0.0
    error: float = 0.0

    @property
    def is_mistake(self) -> bool:
        return self.mean >= max(SMALLEST_MISTAKE, _CERTAINTY * self.error)

    @property
    def is_settled(self) -> bool:
        """Whether more samples would hardly change `is_mistake`."""
        is_small = self.mean + _HOPE * self.error < SMALLEST_MISTAKE
        return is_small or self.mean - _CERTAINTY * self.error > SMALLEST_MISTAKE
