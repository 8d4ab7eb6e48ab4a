"""Who may see a game."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponseRedirect

from accounts.models import User
from games.models import Game, Seat
from games.store import StoredGame


class SeeOther(HttpResponseRedirect):
    """The answer to a successful POST, so that reloading or going back never sends it again."""

    status_code = 303


def player(request: HttpRequest) -> User:
    if not isinstance(request.user, User):
        raise Http404
    return request.user


def own_game(request: HttpRequest, game_id: UUID) -> tuple[StoredGame, Seat]:
    """The game and the visitor's seat in it. Someone else's game looks like one that does not exist."""
    user = player(request)
    try:
        stored = StoredGame.read(game_id)
    except Game.DoesNotExist:
        raise Http404 from None
    seat = stored.seat_of(user.id)
    if seat is None:
        raise Http404
    return stored, seat
