"""Leaving a game, and its end. Every way of ending reaches `finish`."""

from datetime import datetime
from uuid import UUID

from django.db import transaction

from accounts.inbox.services import notify
from accounts.models import User
from games import notices
from games.choices import STAND_IN
from games.errors import NotSeatedError
from games.models import Game, Seat
from games.play.services import dealing
from games.play.services.publishing import publish
from games.settlement.services import ratings, stakes, statistics
from games.store import StoredGame
from games.study.services import daily


@transaction.atomic
def resign(game_id: UUID, user: User, now: datetime) -> None:
    """Resigning twice, or from a finished game, changes nothing."""
    stored = StoredGame.lock(game_id)
    seat = stored.seat_of(user.id)
    if seat is None:
        raise NotSeatedError
    if seat.is_person and not stored.game.is_over:
        leave(stored, seat, now)


def leave(stored: StoredGame, seat: Seat, now: datetime, *, game_goes_on: bool = False) -> None:
    """A partner who is a person plays on beside a computer. Otherwise the other side has won, unless `game_goes_on`."""
    stakes.lock_wallets(stored)
    stakes.forfeit(stored, seat, now)
    seat.left_at, seat.left_in_turn, seat.draft = now, stored.game.turn_number, []
    if game_goes_on := game_goes_on or bool(stored.people(seat.side)):
        seat.level = STAND_IN
    seat.save(update_fields=["left_at", "left_in_turn", "was_removed", "draft", "level"])
    if game_goes_on:
        publish(stored, now)
    else:
        finish(stored, Game.Outcome.LEFT, 1 - seat.side, now)


def finish(
    stored: StoredGame, outcome: Game.Outcome, winner: int | None, now: datetime, actor: Seat | None = None
) -> None:
    """The caller holds the game's lock. A `winner` of None is a draw, and `actor` saw it end.

    Only an annulment can follow another ending.
    """
    game, was_over = stored.game, stored.game.is_over
    if not stored.deal.row.ending:
        stored.deal.abandon()
    game.outcome, game.winner, game.finished_at, game.start_key = outcome, winner, game.finished_at or now, ""
    if not was_over:
        dealing.note_luck(stored)
    if game.day:
        daily.note_result(game, now)
    if game.is_annulled:
        stakes.undo(stored, now, are_still_staked=not was_over)
        ratings.take_back(game)
    elif not game.is_practice:
        stakes.settle(stored, now)
        ratings.rate(game, stored.seats)
        statistics.note_best(stored)
        others = (seat.user_id for seat in stored.people() if seat.user_id and seat != actor)
        notify(others, notices.GAME_OVER, game.id, now)
    publish(stored, now)
