"""One side of the table: its players, melds and points."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Self

from django.utils.translation import gettext as _

from buraco import rules
from games.display.clocks import away_until
from games.display.melds import ShownMeld
from games.models import Seat
from games.names import seat_name


@dataclass(frozen=True)
class ShownPlayer:
    name: str
    level: str
    """Empty for a person."""
    cards: int
    is_viewer: bool
    is_to_move: bool
    away_until: datetime | None


@dataclass(frozen=True)
class ShownSide:
    players: list[ShownPlayer]
    melds: list[ShownMeld]
    points: int
    """On the table only: a live score that counted hands would give them away."""
    pot: str

    @classmethod
    def of(cls, view: rules.View, side: int, seats: Sequence[Seat], turn: int | None) -> Self:
        players = [
            ShownPlayer(
                name=_("You") if seat.number == view.seat else seat_name(seat),
                level=seat.get_level_display(),
                cards=view.hand_sizes[seat.number],
                is_viewer=seat.number == view.seat,
                is_to_move=seat.number == turn,
                away_until=away_until(seat),
            )
            for seat in seats
            if seat.side == side
        ]
        melds = [ShownMeld.of(meld, view.mode) for meld in view.melds[side]]
        return cls(players, melds, rules.table_points(view.melds[side], view.mode), _pot_status(view, side))


def _pot_status(view: rules.View, side: int) -> str:
    if not view.mode.pots:
        return ""
    if any(rules.side_of(seat) == side for seat in view.pot_unused):
        return _("pot not yet used")
    return _("pot taken") if view.pot_taken[side] else _("no pot yet")
