"""This server's count of its members' sockets, which it reports to the database in batches."""

import asyncio
import logging
from collections import Counter
from contextvars import Context
from time import monotonic
from uuid import uuid4

from channels.db import database_sync_to_async
from django.utils import timezone

from accounts.friends.selectors import LONGEST_SILENCE
from accounts.friends.services import presence

logger = logging.getLogger(__name__)

# Going from one page to the next closes a socket and opens another, and is no departure.
LINGER_SECONDS = 5
_LOOK_SECONDS = 1
_REPORT_SECONDS = LONGEST_SILENCE.total_seconds() / 3


class RollCall:
    """Used only on the server's event loop."""

    def __init__(self) -> None:
        self._id = uuid4()
        self._sockets: Counter[int] = Counter()
        self._left_at: dict[int, float] = {}
        self._reporter: asyncio.Task[None] | None = None

    def arrive(self, user_id: int) -> None:
        self._sockets[user_id] += 1
        if self._reporter is None or self._reporter.done():
            self._reporter = asyncio.create_task(self._keep_reporting(), context=Context())

    def leave(self, user_id: int) -> None:
        self._sockets[user_id] -= 1
        if not self._sockets[user_id]:
            del self._sockets[user_id]
            self._left_at[user_id] = monotonic()

    def _here(self) -> set[int]:
        self._left_at = {user_id: at for user_id, at in self._left_at.items() if monotonic() - at < LINGER_SECONDS}
        return self._sockets.keys() | self._left_at.keys()

    async def _keep_reporting(self) -> None:
        reported: set[int] = set()
        reported_at = 0.0
        while (here := self._here()) or reported:
            if here != reported or monotonic() - reported_at > _REPORT_SECONDS:
                try:
                    await database_sync_to_async(presence.report)(self._id, here, timezone.now())
                except Exception as error:  # noqa: BLE001 - the next report makes it good
                    logger.warning("Could not note who is here: %s", error)
                    await asyncio.sleep(_REPORT_SECONDS)
                else:
                    reported, reported_at = here, monotonic()
            await asyncio.sleep(_LOOK_SECONDS)


roll_call = RollCall()
