"""How long a game lasts: a number of deals, or up to a target score."""

from collections.abc import Sequence
from dataclasses import dataclass

from buraco.rules.sides import SIDES, next_seat

DEAL_COUNTS = (1, 2, 3, 4)
TARGETS = (1005, 2005, 3000, 5000)
"""The usual targets. Any of `ALL_TARGETS` may be played to."""
ALL_TARGETS = range(500, 10_001, 5)


@dataclass(frozen=True, slots=True)
class Length:
    """`Length(3)` is three deals, and `Length(3000)` runs to 3,000 points."""

    number: int = 1

    def __post_init__(self) -> None:
        if self.number not in DEAL_COUNTS and not self.is_target:
            raise ValueError(
                f"A length is one of {DEAL_COUNTS} deals, or a multiple of {ALL_TARGETS.step} points "
                f"from {ALL_TARGETS[0]} to {ALL_TARGETS[-1]}, not {self.number}."
            )

    @property
    def is_target(self) -> bool:
        return self.number in ALL_TARGETS

    def vulnerable(self, game_scores: Sequence[int]) -> tuple[bool, ...]:
        """For each side, whether it is vulnerable in a deal that begins at these totals: from half the target up."""
        return tuple(self.is_target and 2 * score >= self.number for score in game_scores)

    def is_reached(self, deal_scores: Sequence[Sequence[int]]) -> bool:
        """Whether the game is over, given each finished deal's scores. A tie at the target plays on."""
        if not self.is_target:
            return len(deal_scores) >= self.number
        game_scores = totals(deal_scores)
        return max(game_scores) >= self.number and leader(game_scores) is not None


LENGTHS = tuple(map(Length, (*DEAL_COUNTS, *TARGETS)))


def totals(deal_scores: Sequence[Sequence[int]]) -> tuple[int, ...]:
    """Each side's score over several deals."""
    return tuple(sum(scores[side] for scores in deal_scores) for side in SIDES)


def leader(scores: Sequence[int]) -> int | None:
    """The side with the higher score, or None for a draw."""
    best = max(scores)
    if scores.count(best) > 1:
        return None
    return scores.index(best)


def next_starter(starter: int, players: int) -> int:
    """The seat that starts next. The start moves one seat on with each deal and each rematch."""
    return next_seat(starter, players)
