"""What an organiser can do to a running game. The caller has locked the game, and decides whether they may."""

from datetime import datetime

from django.db.models import Q
from django.utils.translation import gettext as _

from accounts.inbox.services import notify
from accounts.models import User
from common import sockets
from common.errors import RefusedError
from common.locks import check_locked
from games import notices
from games.clocks.services import deadlines
from games.models import Game, Seat, Substitution
from games.play.services import finishing
from games.play.services.publishing import publish
from games.sockets import clocks_changed
from games.store import StoredGame


def call_last_lap(stored: StoredGame) -> None:
    """Time is up: the turn in progress is finished, and then each seat plays once more. Calling it again does nothing.

    The version stays as it is, so that a move on its way is not refused as stale.
    """
    game = stored.game
    if not game.is_over and game.last_turn is None:
        _set_end(stored, last_deal=stored.deal.row.number, last_turn=game.turn_number + game.players)


def lift_last_lap(stored: StoredGame) -> None:
    """Let a game that has been given more time run its full length again."""
    if not stored.game.is_over and stored.game.last_turn is not None:
        _set_end(stored, last_deal=None, last_turn=None)


def stop(stored: StoredGame, now: datetime) -> None:
    """End the game with no result. It changes nothing if the game is over."""
    if not stored.game.is_over:
        finishing.finish(stored, Game.Outcome.STOPPED, None, now)


def give_to_computer(stored: StoredGame, seat: Seat, now: datetime) -> None:
    """Have a computer play on for the seat's person, under a name that says so."""
    _check_running(stored)
    if not seat.is_person:
        raise RefusedError(_("No person is playing in that seat."))
    seat.was_removed = True
    finishing.leave(stored, seat, now, must_go_on=True)


def give_to_person(stored: StoredGame, seat: Seat, user: User, now: datetime) -> None:
    """Put the user in the seat, with a fresh clock. Someone for whom a computer plays may have their own seat back."""
    _check_running(stored)
    game = stored.game
    is_coming_back = seat.user_id == user.id and seat.is_computer
    if not is_coming_back and has_held_the_cards(user, game):
        message = _("%(name)s has already held these cards, so cannot be a substitute.")
        raise RefusedError(message % {"name": user.display_name})
    replaced_id = seat.user_id
    Substitution.objects.create(seat=seat, replaced_id=replaced_id, made_at=now)
    _seat_afresh(seat, user)
    game.turn_times.pop(str(seat.number), None)
    if game.turn == seat.number:
        game.turn_started_at = now
        deadlines.start(game, user, now)
        if game.has_day_clock:
            notify([user.id], notices.YOUR_TURN, game.id, now, stamp=game.turn_number)
    publish(stored, now)
    sockets.send(clocks_changed([replaced_id, user.id]))


def has_held_the_cards(user: User, game: Game) -> bool:
    """Whether the user sits or has sat in this game, or in another that is dealt the same cards."""
    seats = Seat.objects.filter(Q(user=user) | Q(substitutions__replaced=user))
    if game.shared_deck_id:
        return seats.filter(game__shared_deck=game.shared_deck_id).exists()
    return seats.filter(game=game).exists()


def _check_running(stored: StoredGame) -> None:
    check_locked(stored.game)
    if stored.game.is_over:
        raise RefusedError(_("This game is over."))


def _set_end(stored: StoredGame, *, last_deal: int | None, last_turn: int | None) -> None:
    game = stored.game
    check_locked(game)
    game.last_deal = last_deal
    game.last_turn = last_turn
    game.save(update_fields=["last_deal", "last_turn"])
    sockets.send(clocks_changed(seat.user_id for seat in stored.seats))


def _seat_afresh(seat: Seat, user: User) -> None:
    """Nothing that counted against the seat's last player counts against the new one."""
    seat.user = user
    seat.level = ""
    seat.left_at = None
    seat.has_timed_out = seat.was_removed = False
    seat.misses_in_a_row = seat.misses_in_deal = 0
    seat.draft = []
    seat.save()
