"""What the coach thinks of a turn. Verdicts are stored, so their keys and reasons never change."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Any, Self


class VerdictReason(StrEnum):
    """Why another play was better."""

    NOTHING_BETTER = "nothing-better"
    GENERAL = "general"

    LEFT_FITTING_CARD = "left-fitting-card"
    LEFT_WILD = "left-wild"
    LEFT_THEIR_CARD = "left-their-card"
    LEFT_PILE = "left-pile"
    TOOK_PILE = "took-pile"
    TOOK_PILE_WITH_WILD = "took-pile-with-wild"
    MISPLACED_TOP_CARD = "misplaced-top-card"

    MISSED_CLOSE = "missed-close"
    CLOSED_EARLY = "closed-early"
    MISSED_POT = "missed-pot"
    RUSHED_POT = "rushed-pot"

    DIRTIED_RUN = "dirtied-run"
    MISSED_RUN = "missed-run"
    SPENT_WILD = "spent-wild"
    HELD_POINTS = "held-points"
    HELD_BACK = "held-back"
    MELDED_EARLY = "melded-early"

    DISCARDED_WILD = "discarded-wild"
    FED_RUN = "fed-run"
    FED_MELD = "fed-meld"
    DISCARDED_FITTING_CARD = "discarded-fitting-card"
    DISCARDED_USEFUL_CARD = "discarded-useful-card"
    OTHER_DISCARD = "other-discard"


@dataclass(frozen=True)
class Verdict:
    chance: float
    """The side's chance of winning the deal after this turn, as far as the seat could know. A draw counts half."""
    cost: float
    """The winning chance lost against the best play found, from 0 to 1. In a decided deal, points count too."""
    error: float
    """The standard error of `cost`."""
    is_mistake: bool
    """Whether the cost is both beyond the noise and large enough to matter."""
    at: int
    """The index in the record's moves at which the turn's costliest decision begins."""
    played: tuple[str, ...]
    """The moves of that decision."""
    better: tuple[str, ...]
    """The better moves from the same position, if any, as far as the next card that the seat could not foresee."""
    reason: str
    """The value of a `VerdictReason`."""

    def to_json(self) -> dict[str, Any]:
        return asdict(self) | {"played": list(self.played), "better": list(self.better)}

    @classmethod
    def from_json(cls, values: Mapping[str, Any]) -> Self:
        return cls(**{**values, "played": tuple(values["played"]), "better": tuple(values["better"])})
