"""A series of numbers as a line in SVG. The template puts the labels beside it, so that they scale as text."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import Self

_MOST_POINTS = 200  # A longer series is thinned out.
_SIZE = 100  # The width and height of the SVG's viewBox.


@dataclass(frozen=True)
class Graph:
    points: str
    """The `points` attribute of a polyline."""
    low: int
    high: int

    @classmethod
    def of(cls, values: Sequence[float], low: int, high: int) -> Self:
        """It needs two values or more."""
        last = len(values) - 1
        indexes = [*range(0, last, ceil(last / _MOST_POINTS)), last]
        points = []
        for index in indexes:
            x = _SIZE * index / last
            y = _SIZE * (high - values[index]) / (high - low)
            points.append(f"{x:.1f},{y:.1f}")
        return cls(" ".join(points), low, high)

    @classmethod
    def fitted(cls, values: Sequence[int], step: int) -> Self:
        """Scale the graph to the nearest multiples of `step` that lie strictly below and above the values."""
        low = (min(values) - 1) // step * step
        high = (max(values) // step + 1) * step
        return cls.of(values, low, high)

    @property
    def middle(self) -> int:
        return (self.low + self.high) // 2
