"""Leaving a game, and its end. Every way of ending reaches `finish`."""

from datetime import datetime
from uuid import UUID

from django.db import transaction

from accounts.inbox.services import notify
from accounts.models import User
from buraco.rules.sides import other_side
from common.locks import check_locked
from games import notices, result_handlers
from games.choices import STAND_IN
from games.errors import NotSeatedError
from games.models import Game, Seat
from games.play.services.publishing import publish
from games.store import StoredGame


@transaction.atomic
def resign(game_id: UUID, user: User, now: datetime) -> None:
    """Leave the game. Resigning twice, or from a finished game, changes nothing."""
    stored = StoredGame.lock(game_id)
    seat = stored.seat_of(user.id)
    if seat is None:
        raise NotSeatedError
    if seat.is_person and not stored.game.is_over:
        leave(stored, seat, now)


def leave(stored: StoredGame, seat: Seat, now: datetime, *, must_go_on: bool = False) -> None:
    """Take a person out of the game.

    A computer takes the seat if a partner is still playing, or if the game `must_go_on`. Otherwise the other side wins.
    """
    check_locked(stored.game)
    seat.left_at = now
    seat.left_in_turn = stored.game.turn_number
    seat.draft = []
    goes_on = must_go_on or bool(stored.people(seat.side))
    if goes_on:
        seat.level = STAND_IN
    seat.save(update_fields=["left_at", "left_in_turn", "was_removed", "draft", "level"])
    for handler in result_handlers.registered():
        handler.player_left(stored, seat, now)
    if goes_on:
        publish(stored, now)
    else:
        finish(stored, Game.Outcome.LEFT, other_side(seat.side), now)


def finish(
    stored: StoredGame, outcome: Game.Outcome, winner: int | None, now: datetime, actor: Seat | None = None
) -> None:
    """End the game, and have the result handlers act on it. Only an annulment can follow another ending.

    A `winner` of None is a draw. The `actor` made the last move and saw the end, so needs no notice of it.
    """
    game = stored.game
    check_locked(game)
    was_running = not game.is_over
    if not stored.deal.row.ending:
        stored.deal.abandon()
    game.outcome = outcome
    game.winner = winner
    game.start_key = ""  # The same form may now start another game.
    if was_running:
        game.finished_at = now

    if game.is_annulled:
        for handler in result_handlers.registered():
            handler.game_annulled(stored, now, was_running=was_running)
    else:
        for handler in result_handlers.registered():
            handler.game_finished(stored, now)
        _notify_players(stored, actor, now)
    publish(stored, now)


def _notify_players(stored: StoredGame, actor: Seat | None, now: datetime) -> None:
    """A live organised game is one of several in an evening, whose players do not want a notice of each."""
    game = stored.game
    if not game.traits.is_solo and not (game.traits.is_organised and game.is_live):
        others = [seat.user_id for seat in stored.people() if seat.user_id and seat != actor]
        notify(others, notices.GAME_OVER, game.id, now)
