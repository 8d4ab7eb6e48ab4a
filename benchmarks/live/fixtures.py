"""Players and their games, made through the site's own services. The moves that count are left to the clients."""

import asyncio
from collections.abc import Callable, Sequence
from typing import NamedTuple, ParamSpec, TypeVar
from uuid import UUID

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.db import connection, transaction
from django.utils import timezone

from accounts.models import User
from buraco import bots, rules
from buraco.bots.heuristic.players import draw_and_discard
from games.computer.services.turns import think
from games.lobby.models import Table
from games.lobby.services import readiness, seating
from games.play.services.moves import apply_moves
from games.store import StoredGame, play_all, state_after

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_FEWEST_LEFT_TO_DRAW = 3
_THINK_EVERY = 3  # Odd, so that both seats get such turns.


class SignedInUser(NamedTuple):
    user: User
    session: str


async def in_database(
    function: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> Result:
    """Call a function that uses the database, in a thread that keeps no connection afterwards."""

    def call() -> Result:
        try:
            return function(*args, **kwargs)
        finally:
            connection.close()

    return await asyncio.to_thread(call)


def sign_up(name: str, *, is_superuser: bool = False) -> SignedInUser:
    """Make a member, with a session that is signed in."""
    user = User.objects.create_user(name, is_staff=is_superuser, is_superuser=is_superuser)
    session = SessionStore()
    session[auth.SESSION_KEY] = str(user.id)
    session[auth.HASH_SESSION_KEY] = user.get_session_auth_hash()
    session[auth.BACKEND_SESSION_KEY] = settings.AUTHENTICATION_BACKENDS[0]
    session.create()
    return SignedInUser(user, str(session.session_key))


@transaction.atomic
def sign_up_many(name: str, count: int) -> list[SignedInUser]:
    return [sign_up(f"{name} {number}") for number in range(count)]


def start_game(members: Sequence[SignedInUser], mode: str, clock: str, *, computers: int = 0, length: int = 1) -> str:
    """A public game for the smallest stake, with the members in the first seats and computers in the rest."""
    host, *others = (member.user for member in members)
    table = Table(mode=mode, players=len(members) + computers, length=length, bet=settings.MINIMUM_BET, clock=clock)
    table = seating.open_table(host, table, timezone.now())
    for number, other in enumerate(others, 1):
        seating.join(table.id, other, timezone.now(), number)
    table = readiness.propose_start(table.id, host, timezone.now())
    for other in others:
        table = readiness.agree(table.id, other, timezone.now())
    return str(table.game_id)


@transaction.atomic
def play_ahead(game_id: str, share: float) -> None:
    """Play for both players until this share of the cards that can be drawn has gone. It never ends the deal."""
    stored = StoredGame.lock(UUID(game_id))
    leave = max(_FEWEST_LEFT_TO_DRAW, (1 - share) * _left_to_draw(stored.deal.state))
    while _left_to_draw(state := stored.deal.state) > leave:
        seat = stored.seats[state.turn]
        # The computer lays melds, and plain turns in between keep the stock going down.
        moves = think(stored, seat, "easy") if stored.game.turn_number % _THINK_EVERY == 0 else []
        if not moves or _is_nearly_over(state_after(state, play_all(state, moves))):
            _after, moves = bots.play_turn(state, [], draw_and_discard)
        apply_moves(stored, seat, moves, timezone.now())


def _left_to_draw(state: rules.Deal) -> int:
    """A pot that nobody takes becomes the next stock."""
    return len(state.stock) + sum(map(len, state.pots))


def _is_nearly_over(state: rules.Deal) -> bool:
    return bool(state.ended) or _left_to_draw(state) < _FEWEST_LEFT_TO_DRAW
