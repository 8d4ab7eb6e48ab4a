"""The last step of every change that the whole table can see."""

from datetime import datetime

from accounts.inbox.services import notify
from common import queries, sockets
from common.locks import check_locked
from games import notices, queues
from games.clocks import paces
from games.clocks.services import deadlines
from games.models import Game
from games.sockets import LOBBY_CHANGED, new_versions
from games.store import StoredGame

_FIXED_AT_THE_START = "id format kind mode mode_values rules_name players length bet clock shared_deck day created_at"
_FIELDS_THAT_CHANGE = [each.name for each in Game._meta.concrete_fields if each.name not in _FIXED_AT_THE_START.split()]


def publish(stored: StoredGame, now: datetime, *, is_new_deal: bool = False) -> None:
    """Raise the version, work out what the game waits for, save it, and tell those who need to know."""
    game = stored.game
    check_locked(game)
    turn = None if game.is_over else stored.deal.state.turn
    is_new_turn = is_new_deal or turn != game.turn
    if is_new_turn and game.turn is not None and not game.is_over:
        paces.count_turn(game, stored.seats[game.turn], now)
    game.version += 1
    game.moved_at = now
    game.turn = turn
    if is_new_turn:
        game.turn_number += 1
        game.turn_started_at = now

    mover = stored.mover
    if mover is None:
        deadlines.stop(game)
    elif mover.is_computer:
        deadlines.stop(game)
        game.wake_at = now
    elif is_new_turn and mover.user:
        deadlines.start(game, mover.user, now)
        if game.has_day_clock:
            notify([mover.user.id], notices.YOUR_TURN, game.id, now, stamp=game.turn_number)
    elif mover.user and not game.is_timed:
        deadlines.start(game, mover.user, now)  # Any move shows that the game is not idle.
    queries.update(game, *_FIELDS_THAT_CHANGE)

    _tell_open_pages(stored, is_new_turn=is_new_turn)
    if mover and mover.is_computer:
        queues.wake_worker(game.id)


def _tell_open_pages(stored: StoredGame, *, is_new_turn: bool) -> None:
    game = stored.game
    # Lists of games show whose turn it is, and its deadline. Both stand until a person's turn ends.
    have_lists_changed = (is_new_turn or game.deadline is None) and not game.traits.is_solo
    messages = new_versions(stored.seats, game, have_lists_changed=have_lists_changed and not game.is_over)
    if have_lists_changed and game.is_over:  # Now its own table may have another to offer.
        messages += sockets.topic_changed("games", (seat.user_id for seat in stored.seats))
    if game.is_public and game.is_over:
        messages.append(LOBBY_CHANGED)
    sockets.send(messages)
