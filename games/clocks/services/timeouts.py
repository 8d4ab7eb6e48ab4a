"""A turn whose time is running out, or has run out."""

from datetime import datetime
from uuid import UUID

from django.db import transaction

from accounts.inbox.services import notify
from games import notices
from games.choices import MISSES_IN_A_DEAL, MISSES_IN_A_ROW, STAND_IN
from games.clocks.services import deadlines
from games.computer.services import turns
from games.models import Game, Seat
from games.play.services.finishing import finish, leave
from games.play.services.moves import apply_moves
from games.store import StoredGame


def is_out_of_time(game: Game, now: datetime) -> bool:
    return game.deadline is not None and game.deadline <= now


@transaction.atomic
def remind(game_id: UUID, now: datetime) -> None:
    """Send the mover their reminder, if it is due. With no clock, it warns every player."""
    stored = StoredGame.lock(game_id)
    game = stored.game
    seat = stored.mover
    is_due = game.remind_at is not None and game.remind_at <= now
    if is_due and seat:
        warned = [seat] if game.is_timed else stored.people()
        notify([each.user_id for each in warned if each.user_id], notices.REMINDER, game.id, now, game.turn_number)
        deadlines.mark_reminded(game)


@transaction.atomic
def call_off_if_idle(game_id: UUID, now: datetime) -> None:
    """End a game with no clock that has lain idle for too long, unless someone has just played."""
    stored = StoredGame.lock(game_id)
    if is_out_of_time(stored.game, now):
        finish(stored, Game.Outcome.IDLE, None, now)


def miss_turn(seen: StoredGame, seen_seat: Seat, now: datetime) -> None:
    """The computer plays or finishes the turn, unless the player got there first or has missed too many."""
    moves = turns.think(seen, seen_seat, STAND_IN)
    with transaction.atomic():
        stored = StoredGame.lock(seen.game.id)
        seat = stored.seats[seen_seat.number]
        if seat.version != seen_seat.version or not is_out_of_time(stored.game, now):
            return
        _count_miss(seat)
        if seat.has_timed_out:
            leave(stored, seat, now)
        else:
            apply_moves(stored, seat, moves, now, is_automatic=True)
        if seat.user_id:
            notify([seat.user_id], notices.MISSED, stored.game.id, now)


def _count_miss(seat: Seat) -> None:
    seat.misses_in_a_row += 1
    seat.misses_in_deal += 1
    seat.has_timed_out = seat.misses_in_a_row >= MISSES_IN_A_ROW or seat.misses_in_deal >= MISSES_IN_A_DEAL
    seat.save(update_fields=["misses_in_a_row", "misses_in_deal", "has_timed_out"])
