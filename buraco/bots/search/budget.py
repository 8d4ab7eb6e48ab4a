"""How much a search may think."""

from dataclasses import dataclass

TURNS_A_PLAYOUT = 25
"""A longer play-out counts as more than one, so that a budget takes about the same time in every mode."""


@dataclass(frozen=True, slots=True)
class Budget:
    """For one search. A turn has one for the draw and one for the rest, and a third if it goes on with the pot."""

    playouts: int
    """The most that are played. A clear choice takes fewer."""
    seconds: float | None = None
    """Of processor time, for a machine too slow for the play-outs. Without it a seed always gives the same move."""
    seed: int = 0

    def __post_init__(self) -> None:
        if self.playouts < 0 or (self.seconds is not None and self.seconds <= 0):
            raise ValueError("A budget has 0 or more play-outs, and a time above 0 or none.")
