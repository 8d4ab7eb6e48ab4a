"""What the queues of mail and push hand to the dispatcher."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from accounts.inbox.models import Outgoing


class Lane(NamedTuple):
    """The messages that wait on the same servers. A lane that is full holds up no other."""

    channel: str
    servers: frozenset[str] = frozenset()


class Message(NamedTuple):
    send: Callable[[], None]
    """Raises `OSError` if it is worth trying again. It runs in a thread of its own, and uses no database."""
    note_answers: Callable[[], None] = lambda: None
    """Stores whatever `send` has learnt, whether or not it succeeded."""


class Parcel(NamedTuple):
    """A message whose rows have been claimed."""

    rows: Sequence[Outgoing]
    message: Message
    after_sending: Callable[[], object]


class Errand(NamedTuple):
    """Something that is due. It is claimed and put into words only when its lane has room."""

    lane: Lane
    key: str
    """Tells it from every other errand, and names it in the log."""
    prepare: Callable[[], Parcel | None]
    """Gives None if there is nothing to send after all."""
