"""What the coach thinks of a turn. Verdicts are stored, so their keys never change."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any, Self

from buraco.bots.coach.kinds import MistakeKind, Size

BEST_PLAYS = 3


@dataclass(frozen=True)
class Play:
    """One way to make a decision, and how it did in the play-outs."""

    moves: tuple[str, ...]
    """As far as the next card that the seat could not foresee."""
    chance: float
    """The side's chance of winning the deal after it."""
    lead: int
    """By how many points the side then wins the deal on average. Negative if it loses."""
    is_played: bool
    is_sound: bool
    """Whether it is the best, or too close to the best to be called wrong."""

    def to_json(self) -> dict[str, Any]:
        return asdict(self) | {"moves": list(self.moves)}

    @classmethod
    def from_json(cls, values: Mapping[str, Any]) -> Self:
        return cls(**{**values, "moves": tuple(values["moves"])})


@dataclass(frozen=True)
class Verdict:
    """On a whole turn or on one decision. A stored one may lack the fields that have defaults."""

    chance: float
    """The side's chance of winning the deal afterwards, as far as the seat could know."""
    cost: float
    """The winning chance lost against the best play found, from 0 to 1. In a decided deal, points count too."""
    error: float
    """The standard error of `cost`."""
    is_mistake: bool
    """Whether the cost is both beyond the noise and large enough to matter."""
    at: int
    """The index in the record's moves at which the decision begins. Of a turn, this is its most telling one."""
    played: tuple[str, ...]
    """The moves of that decision."""
    better: tuple[str, ...]
    """The better moves from the same position, if any, as far as the next card that the seat could not foresee."""
    reason: str
    """The value of a `VerdictReason`."""
    plays: tuple[Play, ...] = ()
    """The decision's best three, best first, and then the one that was played if it is not among them."""
    chance_before: float | None = None
    """The chance as the turn or the decision began, given the best play."""
    chance_lost: float = 0.0
    """The part of the change since then that is down to mistakes."""
    luck: float = 0.0
    """The part of that change that came with cards that the seat could not foresee."""

    @property
    def kind(self) -> MistakeKind | None:
        return MistakeKind.of(self.reason) if self.is_mistake else None

    @property
    def size(self) -> Size:
        if not self.is_mistake:
            return Size.NONE
        return Size.of(self.cost)

    @property
    def is_puzzle(self) -> bool:
        """Whether the plays make a fair question: the mistake is clear, and any sound play is a right answer."""
        return self.size in (Size.CLEAR, Size.LARGE) and len(self.plays) > 1

    def to_json(self) -> dict[str, Any]:
        plays = [play.to_json() for play in self.plays]
        return asdict(self) | {"played": list(self.played), "better": list(self.better), "plays": plays}

    @classmethod
    def from_json(cls, values: Mapping[str, Any]) -> Self:
        plays = tuple(map(Play.from_json, values.get("plays", ())))
        return cls(**{**values, "played": tuple(values["played"]), "better": tuple(values["better"]), "plays": plays})
