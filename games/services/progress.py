"""The last step of every change that the whole table can see."""

from datetime import datetime

from games.services import wakeups
from games.store import StoredGame


def publish(stored: StoredGame, now: datetime) -> None:
    """Raise the version, work out what the game waits for, save it, and tell those who need to know."""
    game = stored.game
    game.version += 1
    game.moved_at = now
    game.turn = None if game.is_over else stored.deal.state.turn
    game.wake_at = now if game.turn is not None and stored.seats[game.turn].is_computer else None
    game.save(force_update=True)
    wakeups.tell_pages(stored.seats)
    if game.wake_at:
        wakeups.wake_worker(game.id)
