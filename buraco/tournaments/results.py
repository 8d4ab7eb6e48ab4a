"""What has happened in a tournament so far. Entries are numbered from 0."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

DEAL_COUNTS = (1, 2, 3, 4)
VP_IN_A_MATCH = 20


class System(StrEnum):
    """How a round is paired."""

    MITCHELL = "mitchell"
    DANISH = "danish"
    ROUND_ROBIN = "round-robin"


class Score(NamedTuple):
    """Victory points, and the signed margin that is called match points."""

    vp: int
    mp: int


@dataclass(frozen=True)
class Match:
    """A finished match. With one entry it is a rest, and with any `absent` it is a walkover."""

    entries: tuple[int, ...]
    scores: tuple[int, ...] = ()
    """Each entry's total, if the match was played."""
    absent: tuple[int, ...] = ()
    cut_short: bool = False
    """Deals were dropped when the round's time ran out."""

    @property
    def is_rest(self) -> bool:
        return len(self.entries) == 1

    @property
    def is_played(self) -> bool:
        return not self.is_rest and not self.absent

    @property
    def margin(self) -> int:
        """The first entry's lead in a played match."""
        first, second = self.scores
        return first - second


@dataclass(frozen=True)
class Adjustment:
    """Added to an entry's totals before ranking. A penalty is negative."""

    entry: int
    vp: int = 0
    mp: int = 0


@dataclass(frozen=True, kw_only=True)
class Results:
    deals: int
    """In each match."""
    systems: tuple[System, ...]
    """For each round, played or not."""
    entries: tuple[str, ...]
    """Their names."""
    rounds: tuple[tuple[Match, ...], ...] = ()
    duplicate: bool = False
    """Every table of a round plays the same cards."""
    withdrawn: frozenset[int] = frozenset()
    rest: Score | None = None
    """What a rest is worth, if not the usual."""
    adjustments: tuple[Adjustment, ...] = ()
