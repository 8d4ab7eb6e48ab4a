"""How pages and workers learn that a game has changed. It may be lost: pages refetch, and the sweep finds the game."""

from collections.abc import Iterable
from uuid import UUID

from celery import current_app
from django.db import transaction

from accounts.sockets import Notices, group_of
from games.models import Game, Seat

LOBBY = "lobby"


def new_versions(seats: Iterable[Seat], watched: Game | None = None) -> Notices:
    """Tells these seats, and those who watch a public game, which version it is at. Sockets never carry cards."""
    notices: Notices = [
        (group_of(seat.user_id), {"game": str(seat.game_id), "version": seat.version}) for seat in seats if seat.user_id
    ]
    if watched and watched.is_public:
        notices.append((f"game.{watched.id}", {"game": str(watched.id), "version": watched.version}))
    return notices


def wake_worker(game_id: UUID) -> None:
    def send() -> None:
        # By name, because tasks import services and never the other way round.
        current_app.send_task("games.wake", args=[str(game_id)])

    transaction.on_commit(send, robust=True)
