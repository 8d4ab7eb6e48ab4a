"""Who may see a game."""

from uuid import UUID

from django.http import Http404, HttpRequest

from accounts.models import User
from games.models import Game, Seat
from games.store import StoredGame, read_seats, seat_among


def player(request: HttpRequest) -> User:
    if not isinstance(request.user, User):
        raise Http404
    return request.user


def visible_seats(request: HttpRequest, game_id: UUID) -> list[Seat]:
    """A game's seats. One that the visitor may not see is a 404, as if it did not exist."""
    try:
        seats = read_seats(game_id)
    except Game.DoesNotExist:
        raise Http404 from None
    is_playing = seat_among(seats, request.user.pk) is not None
    if not (is_playing or seats[0].game.is_public):
        raise Http404
    return seats


def visible_game(request: HttpRequest, game_id: UUID) -> tuple[StoredGame, Seat | None]:
    """The game, and the visitor's seat if they have one."""
    stored = StoredGame.read(game_id, visible_seats(request, game_id))
    return stored, stored.seat_of(request.user.pk)


def own_game(request: HttpRequest, game_id: UUID) -> tuple[StoredGame, Seat]:
    stored, seat = visible_game(request, game_id)
    if seat is None:
        raise Http404
    return stored, seat
