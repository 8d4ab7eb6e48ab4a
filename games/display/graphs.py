"""A series of numbers as a line in SVG. The template puts the labels beside it, so that they scale as text."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import Self

_MOST_POINTS = 200


@dataclass(frozen=True)
class Graph:
    points: str
    """In a box of 100 by 100."""
    low: int
    high: int

    @classmethod
    def of(cls, values: Sequence[float], low: int, high: int) -> Self:
        """It needs two values or more."""
        last = len(values) - 1
        indexes = [*range(0, last, ceil(last / _MOST_POINTS)), last]
        points = (f"{100 * index / last:.1f},{100 * (high - values[index]) / (high - low):.1f}" for index in indexes)
        return cls(" ".join(points), low, high)

    @classmethod
    def fitted(cls, values: Sequence[int], step: int) -> Self:
        """Between the round numbers on either side of the values."""
        return cls.of(values, (min(values) - 1) // step * step, (max(values) // step + 1) * step)

    @property
    def middle(self) -> int:
        return (self.low + self.high) // 2
