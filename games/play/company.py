"""What a player can ask of the other people in a game. The table shows a way to each only while it is possible."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from buraco.rules.sides import SIDES
from games.models import Seat
from games.store import StoredGame

# A turn must have lasted this long before its player can be nudged.
PATIENCE = timedelta(minutes=30)


@dataclass(frozen=True)
class Company:
    _stored: StoredGame
    _seat: Seat | None
    _now: datetime

    @property
    def _is_playing(self) -> bool:
        return self._seat is not None and self._seat.is_person and not self._stored.game.is_over

    @property
    def is_organised(self) -> bool:
        return self._stored.game.traits.is_organised

    @property
    def can_meet(self) -> bool:
        return self._is_playing and self._stored.game.has_day_clock and len(self._stored.people()) > 1

    @property
    def can_call_off(self) -> bool:
        """Each side needs a person to speak for it, or those losing to computers could take back their stakes."""
        if self.is_organised:
            return False
        return self._is_playing and all(self._stored.people(side) for side in SIDES)

    @property
    def can_end_after_deal(self) -> bool:
        game = self._stored.game
        is_last_deal = self._stored.deal.row.number in (game.length, game.last_deal)
        return self.can_call_off and not is_last_deal

    @property
    def is_waiting_for_person(self) -> bool:
        mover = self._stored.mover
        return self.can_meet and mover is not None and mover.is_person and mover != self._seat

    @property
    def nudge_from(self) -> datetime | None:
        """When the mover can first be nudged. It is None for one who is on vacation."""
        mover = self._stored.mover
        started = self._stored.game.turn_started_at
        if not (self.is_waiting_for_person and started and mover and mover.user):
            return None
        return None if mover.user.away_until(self._now) else started + PATIENCE

    @property
    def can_nudge(self) -> bool:
        return self.nudge_from is not None and self.nudge_from <= self._now
