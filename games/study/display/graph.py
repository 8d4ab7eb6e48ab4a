"""The graph of a player's chance of winning a deal."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from games.study.display.turns import ShownTurn

# How many columns a phone shows, each wide enough to tap.
COLUMNS_ON_A_PHONE = 11
# When there is room for only some turns, a mistake is preferred to a sound turn up to this many times as isolated.
_WEIGHT_OF_A_MISTAKE = 4
_SIZE = 100  # The width and height of the viewBox.
_EVEN_CHANCE = 50


@dataclass(frozen=True)
class Graph:
    turns: Sequence[ShownTurn]
    """The line passes through them all."""
    columns: Sequence[ShownTurn]
    """Those that have a point and a link."""

    @classmethod
    def overview(cls, turns: Sequence[ShownTurn], featured: Iterable[ShownTurn]) -> "Graph":
        """The whole deal in a phone's width. Its ends and the featured turns get columns, and others fill the gaps."""
        chosen = {0, len(turns) - 1, *map(turns.index, featured)}

        def claim(index: int) -> int:
            distance = min(abs(index - other) for other in chosen)
            return distance * (_WEIGHT_OF_A_MISTAKE if turns[index].verdict.is_mistake else 1)

        while len(chosen) < min(COLUMNS_ON_A_PHONE, len(turns)):
            chosen.add(max(range(len(turns)), key=claim))
        return cls(turns, [turns[index] for index in sorted(chosen)])

    @property
    def line(self) -> str:
        """The `points` of the polyline. A column's turn is in its middle, and the others are spread evenly between."""
        indices = [self.turns.index(turn) for turn in self.columns]
        places = [
            column + step / (end - start)
            for column, (start, end) in enumerate(pairwise(indices))
            for step in range(end - start)
        ]
        places.append(len(self.columns) - 1)
        points = [f"{self._x(place)},{turn.depth}" for place, turn in zip(places, self.turns, strict=True)]
        return " ".join([f"0,{self._starting_depth}", *points])

    @property
    def area(self) -> str:
        """The `points` of the polygon between the line and an even chance."""
        even = _SIZE - _EVEN_CHANCE
        return f"0,{even} {self.line} {self._x(len(self.columns) - 1)},{even}"

    @property
    def skips_turns(self) -> bool:
        return len(self.columns) < len(self.turns)

    @property
    def has_mistakes(self) -> bool:
        return any(turn.verdict.is_mistake for turn in self.columns)

    @property
    def has_luck(self) -> bool:
        return any(turn.is_luck for turn in self.columns)

    @property
    def _starting_depth(self) -> int:
        """The chance need not be even before the player's first turn, as after *Try it from here*."""
        first = self.turns[0].verdict
        return _SIZE - round(100 * (first.chance if first.chance_before is None else first.chance_before))

    def _x(self, column: float) -> str:
        return f"{_SIZE * (column + 0.5) / len(self.columns):.2f}"
