"""The last step of every change that the whole table can see."""

from datetime import datetime

from accounts.inbox.services import notify
from common import sockets
from games import notices, queues
from games.clocks.services import deadlines
from games.sockets import LOBBY, new_versions
from games.store import StoredGame


def publish(stored: StoredGame, now: datetime, *, is_new_deal: bool = False) -> None:
    """Raise the version, work out what the game waits for, save it, and tell those who need to know."""
    game = stored.game
    turn = None if game.is_over else stored.deal.state.turn
    is_new_turn = is_new_deal or turn != game.turn
    game.version, game.moved_at, game.turn = game.version + 1, now, turn
    if is_new_turn:
        game.turn_number, game.turn_started_at = game.turn_number + 1, now

    mover = stored.mover
    if mover is None or mover.user is None or mover.is_computer:
        game.deadline = game.remind_at = None
        game.wake_at = None if mover is None else now
    elif is_new_turn:
        deadlines.start(game, mover.user, now)
        if game.has_day_clock:
            notify([mover.user.id], notices.YOUR_TURN, game.id, now, stamp=game.turn_number)
    game.save(force_update=True)

    news = new_versions(stored.seats, game)
    if (is_new_turn or game.deadline is None) and not game.is_practice:
        news += sockets.topic_changed("games", (seat.user_id for seat in stored.seats))
    if game.is_public and game.is_over:
        news.append((LOBBY, {"topic": "lobby"}))
    sockets.send(news)
    if mover and mover.is_computer:
        queues.wake_worker(game.id)
