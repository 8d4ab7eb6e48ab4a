"""How an open table keeps itself up to date."""

from dataclasses import dataclass
from typing import Self

from games.clocks.display import Deadline, stamp
from games.models import Seat
from games.store import StoredGame

# For a browser with no JavaScript, in seconds.
_RELOAD_FOR_COMPUTER = 1
_RELOAD_FOR_PERSON = 5
_RELOAD_AFTER_TIMEOUT = 6


@dataclass(frozen=True)
class Freshness:
    address: str
    """The table as it is shown now."""
    refresh_address: str
    """The same, but answered with no content if nothing has changed."""
    expects_a_move: bool
    """Whether someone else is about to move."""
    seconds_to_reload: int | None

    @classmethod
    def of(cls, stored: StoredGame, seat: Seat | None, deadline: Deadline | None, url: str, *, is_spread: bool) -> Self:
        mover = stored.mover
        seconds = None
        expects_a_move = mover is not None and (mover.is_computer or (mover != seat and stored.game.is_live))
        if mover and expects_a_move:
            seconds = _RELOAD_FOR_COMPUTER if mover.is_computer else _RELOAD_FOR_PERSON
        elif deadline and deadline.is_live:
            seconds = deadline.seconds + _RELOAD_AFTER_TIMEOUT
        shown = f"{url}?shown={stamp(stored.seats, seat)}"
        if is_spread:
            return cls(f"{url}?spread", f"{shown}&spread", expects_a_move, seconds)
        return cls(url, shown, expects_a_move, seconds)
