"""The game of which a deal is a part."""

from dataclasses import dataclass

from buraco.rules import LENGTHS, Length
from buraco.rules.sides import lead_of

USUAL_SCORE = 800
"""Roughly what a side makes in a deal."""


@dataclass(frozen=True, slots=True)
class Match:
    """How the game stood when this deal began."""

    length: Length = LENGTHS[0]
    deals_played: int = 0
    scores: tuple[int, ...] = (0, 0)
    """Each side's total over those deals."""

    def lead(self, side: int) -> int:
        return lead_of(side, self.scores)

    def head_start(self, side: int) -> int:
        """The side's lead if this deal may end the game, and otherwise 0."""
        if self.length.is_target:
            may_end_game = max(self.scores) + USUAL_SCORE >= self.length.number
        else:
            may_end_game = self.deals_played + 1 >= self.length.number
        return self.lead(side) if may_end_game else 0


SINGLE_DEAL = Match()
