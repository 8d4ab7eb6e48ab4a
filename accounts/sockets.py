"""What open pages are told after a commit. Any of it may be lost, since pages refetch."""

from collections.abc import Iterable, Mapping

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction

Notices = list[tuple[str, Mapping[str, object]]]
# Closes every socket in a group.
DISMISSAL = {"dismissed": True}


def group_of(user_id: int) -> str:
    """The channel group of all of a user's open pages."""
    return f"user.{user_id}"


def new_on(topic: str, user_ids: Iterable[int | None]) -> Notices:
    """Tells these users' pages to fetch again whichever part shows the topic."""
    return [(group_of(user_id), {"topic": topic}) for user_id in user_ids if user_id]


def tell(notices: Notices) -> None:
    def send() -> None:
        async_to_sync(_send_all)(notices)

    transaction.on_commit(send, robust=True)


async def _send_all(notices: Notices) -> None:
    if layer := get_channel_layer():
        for group, notice in notices:
            await layer.group_send(group, {"type": "notice", "notice": notice})
