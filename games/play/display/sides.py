"""The players around the table, and each side's melds."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Self

from django.utils.translation import gettext as _

from accounts.models import User
from buraco import rules
from games.clocks.display import away_until
from games.display.melds import ShownMeld
from games.models import Seat
from games.names import seat_name
from games.play.display import turn_log
from games.play.display.highlights import MeldMarks
from games.store import LogEvent


@dataclass(frozen=True)
class ShownPlayer:
    number: int
    name: str
    user: User | None
    """None for a computer."""
    level: str
    """Empty for a person."""
    cards: int
    is_near_side: bool
    is_partner: bool
    is_to_move: bool
    away_until: datetime | None


@dataclass(frozen=True)
class ShownSide:
    number: int
    name: str
    melds: list[tuple[ShownMeld, MeldMarks | None]]
    points: int
    """The points on the table. A live score that counted hands would give them away."""
    pot: str

    @classmethod
    def of(cls, view: rules.View, side: int, name: str, log: Sequence[LogEvent], *, is_playable: bool = False) -> Self:
        marked = turn_log.just_melded(log, view.seat)
        melds = []
        for number, meld in enumerate(view.melds[side]):
            shown = ShownMeld.of(meld, view.mode, marked[side, number])
            marks = MeldMarks.of(meld, view) if is_playable else None
            melds.append((shown, marks))
        return cls(side, name, melds, rules.table_points(view.melds[side], view.mode), _pot_status(view, side))


def players_around(view: rules.View, seats: Sequence[Seat], turn: int | None) -> list[ShownPlayer]:
    """Everyone but the viewer, from left to right. The turn passes to the right."""
    near = view.seat or 0
    clockwise = [seats[(near - offset) % len(seats)] for offset in range(len(seats))]
    others = [seat for seat in clockwise if seat.number != view.seat]
    return [
        ShownPlayer(
            number=seat.number,
            name=seat_name(seat),
            user=None if seat.is_computer else seat.user,
            level=seat.get_level_display() if seat.level else "",
            cards=view.hand_sizes[seat.number],
            is_near_side=seat.side == rules.side_of(near),
            is_partner=view.seat is not None and seat.side == rules.side_of(near),
            is_to_move=seat.number == turn,
            away_until=away_until(seat),
        )
        for seat in others
    ]


def _pot_status(view: rules.View, side: int) -> str:
    if not view.mode.pots:
        return ""
    if any(rules.side_of(seat) == side for seat in view.pot_unused):
        return _("pot not yet used")
    if view.pot_taken[side]:
        return _("pot taken")
    return _("no pot yet") if view.pots_left else _("no pot")
