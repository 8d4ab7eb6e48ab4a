"""Messages to open pages, sent after a commit. Any of them may be lost, since pages also refetch by themselves."""

from collections.abc import Iterable, Mapping
from typing import Any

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
        layer: Any = get_channel_layer()  # Both of the site's layers add this method to Channels' own.
        layer.send_to_groups([(group, {"type": "forward", "payload": payload}) for group, payload in messages])

    if messages:
        transaction.on_commit(send_now, robust=True)
