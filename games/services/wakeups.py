"""What is sent after a commit. Any of it may be lost: pages refetch, and the sweep finds what is due."""

import asyncio
from collections.abc import Iterable
from uuid import UUID

from asgiref.sync import async_to_sync
from celery import current_app
from channels.layers import get_channel_layer
from django.db import transaction

from games.models import Seat

_SEND_SECONDS = 1


def group_of(user_id: int) -> str:
    """The channel group of all of a user's open pages."""
    return f"user.{user_id}"


def tell_pages(seats: Iterable[Seat]) -> None:
    """Tell these seats' open pages which version the game is at. Sockets never carry cards."""
    notices = [
        (group_of(seat.user_id), {"game": str(seat.game_id), "version": seat.version}) for seat in seats if seat.user_id
    ]

    def send() -> None:
        async_to_sync(_send_all)(notices)

    transaction.on_commit(send, robust=True)


def wake_worker(game_id: UUID) -> None:
    def send() -> None:
        # By name, because tasks import services and never the other way round.
        current_app.send_task("games.wake", args=[str(game_id)])

    transaction.on_commit(send, robust=True)


async def _send_all(notices: list[tuple[str, dict[str, object]]]) -> None:
    if layer := get_channel_layer():
        async with asyncio.timeout(_SEND_SECONDS):
            for group, notice in notices:
                await layer.group_send(group, {"type": "notice", "notice": notice})
