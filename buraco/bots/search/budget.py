"""How much a search may think."""

from dataclasses import dataclass

TURNS_A_PLAYOUT = 25
"""A longer play-out counts as more than one, so that a budget takes about the same time in every mode."""
USUAL_NARROW_LEAD = 80


@dataclass(frozen=True, slots=True)
class Budget:
    """The limits of one search.

    A turn has one search for the draw, one for the rest, and a third if it goes on with the pot.
    """

    playouts: int
    """The most play-outs that compare the plans. A clear choice takes fewer. Scouting and a second trial take more."""
    seconds: float | None = None
    """A cap on processor time, for a slow machine. Without it a seed always gives the same move."""
    seed: int = 0
    horizon: int = 8
    """How many turns a play-out lasts before the rest is forecast. More are truer, but take more play-outs to tell."""
    narrow_lead: int = USUAL_NARROW_LEAD
    """A play-out won by this many points counts as about 73% of a win. Less is truer, but takes more play-outs too."""

    def __post_init__(self) -> None:
        has_no_time = self.seconds is not None and self.seconds <= 0
        if self.playouts < 0 or has_no_time or min(self.horizon, self.narrow_lead) < 1:
            raise ValueError("A budget's play-outs are 0 or more, and its time, horizon and narrow lead are above 0.")
