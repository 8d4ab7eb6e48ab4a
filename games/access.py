"""Who may see a game."""

from collections.abc import Callable
from uuid import UUID

from django.http import Http404, HttpRequest
from django.utils import timezone

from accounts.models import User
from games import archive
from games.models import Game, Seat
from games.store import StoredGame, read_seats, seat_among

Usher = Callable[[User, Game], bool]
"""Says whether someone with no seat may see an organised game."""

_ushers: list[Usher] = []


def register_usher(usher: Usher) -> None:
    """An app that organises games calls this in its `AppConfig.ready`."""
    _ushers.append(usher)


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
    if not (is_playing or may_watch(request, seats[0].game)):
        raise Http404
    return seats


def may_watch(request: HttpRequest, game: Game) -> bool:
    """No usher is asked about a game whose cards are sealed."""
    if not game.traits.is_organised:
        return game.is_public
    user = request.user
    if not isinstance(user, User) or archive.is_sealed(game, timezone.now()):
        return False
    return any(usher(user, game) for usher in _ushers)


def visible_game(request: HttpRequest, game_id: UUID) -> tuple[StoredGame, Seat | None]:
    """The game, and the visitor's seat if they have one."""
    stored = StoredGame.read(game_id, visible_seats(request, game_id))
    return stored, stored.seat_of(request.user.pk)


def own_game(request: HttpRequest, game_id: UUID) -> tuple[StoredGame, Seat]:
    stored, seat = visible_game(request, game_id)
    if seat is None:
        raise Http404
    return stored, seat
