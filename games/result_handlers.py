"""How other code acts on a game's result, without the code that ends a game having to know about it.

An app subclasses `ResultHandler`, and registers an instance in its `AppConfig.ready`.
"""

from datetime import datetime

from games.models import Seat
from games.store import StoredGame


class ResultHandler:
    """Each method is called with the game locked, in the transaction that changes it. If one raises, nothing is saved.

    Handlers run in the order in which they were registered, for every kind of game. The new outcome is in
    `stored.game`, and reaches the game's row after they have all run.
    """

    def player_left(self, stored: StoredGame, seat: Seat, now: datetime) -> None:
        """A person has resigned, timed out or been removed. If that ends the game, `game_finished` follows."""

    def game_finished(self, stored: StoredGame, now: datetime) -> None:
        """The game was played out, or a side has left, or it `is_called_off` and has no result."""

    def game_annulled(self, stored: StoredGame, now: datetime, *, was_running: bool) -> None:
        """Take back what the other two methods did. If the game `was_running`, `game_finished` was never called."""


_handlers: list[ResultHandler] = []


def register(handler: ResultHandler) -> None:
    _handlers.append(handler)


def registered() -> tuple[ResultHandler, ...]:
    return tuple(_handlers)
