"""What is sent after a commit. Any of it may be lost: pages refetch, and the sweep finds what is due."""

from collections.abc import Iterable, Mapping
from uuid import UUID

from asgiref.sync import async_to_sync
from celery import current_app
from channels.layers import get_channel_layer
from django.db import transaction

from games.models import Game, Seat

LOBBY = "lobby"

Notices = list[tuple[str, Mapping[str, object]]]


def group_of(user_id: int) -> str:
    """The channel group of all of a user's open pages."""
    return f"user.{user_id}"


def new_versions(seats: Iterable[Seat], watched: Game | None = None) -> Notices:
    """Tells these seats, and those who watch a public game, which version it is at. Sockets never carry cards."""
    notices: Notices = [
        (group_of(seat.user_id), {"game": str(seat.game_id), "version": seat.version}) for seat in seats if seat.user_id
    ]
    if watched and watched.is_public:
        notices.append((f"game.{watched.id}", {"game": str(watched.id), "version": watched.version}))
    return notices


def new_on(topic: str, user_ids: Iterable[int | None]) -> Notices:
    """Tells these users' pages to fetch again whichever part shows the topic."""
    return [(group_of(user_id), {"topic": topic}) for user_id in user_ids if user_id]


def tell(notices: Notices) -> None:
    def send() -> None:
        async_to_sync(_send_all)(notices)

    transaction.on_commit(send, robust=True)


def wake_worker(game_id: UUID) -> None:
    def send() -> None:
        # By name, because tasks import services and never the other way round.
        current_app.send_task("games.wake", args=[str(game_id)])

    transaction.on_commit(send, robust=True)


async def _send_all(notices: Notices) -> None:
    if layer := get_channel_layer():
        for group, notice in notices:
            await layer.group_send(group, {"type": "notice", "notice": notice})
