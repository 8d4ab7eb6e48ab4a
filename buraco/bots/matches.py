"""The game of which a deal is a part."""

from dataclasses import dataclass

from buraco.rules import Length

USUAL_SCORE = 800
"""Roughly what a side makes in a deal."""


@dataclass(frozen=True, slots=True)
class Match:
    length: Length = Length()
    deals_played: int = 0
    scores: tuple[int, ...] = (0, 0)
    """Each side's total over those deals."""

    def lead(self, side: int) -> int:
        return self.scores[side] - self.scores[1 - side]

    @property
    def may_end_with_this_deal(self) -> bool:
        if self.length.is_target:
            return max(self.scores) + USUAL_SCORE >= self.length.number
        return self.deals_played + 1 >= self.length.number


SINGLE_DEAL = Match()
