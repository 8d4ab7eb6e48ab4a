"""Messages to open pages, sent after a commit. Any of them may be lost, since pages also refetch by themselves."""

from collections.abc import Iterable, Mapping

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction

# Each message is a channel group, and the JSON that its pages get.
Messages = list[tuple[str, Mapping[str, object]]]
# Closes every socket in a group.
DISMISSAL = {"dismissed": True}


def group_of(user_id: int) -> str:
    """The channel group of all of a user's open pages."""
    return f"user.{user_id}"


def topic_changed(topic: str, user_ids: Iterable[int | None]) -> Messages:
    """Messages that make these users' pages fetch again whichever part shows the topic."""
    return [(group_of(user_id), {"topic": topic}) for user_id in user_ids if user_id]


def send(messages: Messages) -> None:
    """Send the messages once the transaction has committed."""

    def send_now() -> None:
        async_to_sync(_send_all)(messages)

    transaction.on_commit(send_now, robust=True)


async def _send_all(messages: Messages) -> None:
    if layer := get_channel_layer():
        for group, payload in messages:
            await layer.group_send(group, {"type": "forward", "payload": payload})
