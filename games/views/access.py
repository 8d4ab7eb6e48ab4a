"""Who may see a game."""

from uuid import UUID

from django.http import Http404, HttpRequest

from accounts.models import User
from games.models import Game, Seat
from games.store import StoredGame


def player(request: HttpRequest) -> User:
    if not isinstance(request.user, User):
        raise Http404
    return request.user


def visible_game(request: HttpRequest, game_id: UUID) -> tuple[StoredGame, Seat | None]:
    """The game, and the visitor's seat if they have one. A game that they may not see does not seem to exist."""
    try:
        stored = StoredGame.read(game_id)
    except Game.DoesNotExist:
        raise Http404 from None
    seat = stored.seat_of(request.user.pk)
    if seat is None and not stored.game.is_public:
        raise Http404
    return stored, seat


def own_game(request: HttpRequest, game_id: UUID) -> tuple[StoredGame, Seat]:
    stored, seat = visible_game(request, game_id)
    if seat is None:
        raise Http404
    return stored, seat


def wants_fragment(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))
