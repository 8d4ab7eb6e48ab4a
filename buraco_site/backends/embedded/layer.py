"""The in-memory channel layer, made safe for worker threads and cheap with many sockets.

Private name: InMemoryChannelLayer's `_clean_expired`. No option controls how often it runs.
"""

import asyncio
import time
from typing import Any

from channels.layers import InMemoryChannelLayer


class ThreadSafeChannelLayer(InMemoryChannelLayer):
    """Sends on the sockets' own event loop.

    The stock layer's queues belong to that loop, and a message put there by a worker thread does not wake it.
    """

    _sockets_loop: asyncio.AbstractEventLoop | None = None
    _cleaned_at = float("-inf")

    async def group_add(self, group: str, channel: str) -> None:
        self._sockets_loop = asyncio.get_running_loop()
        await super().group_add(group, channel)

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        loop = self._sockets_loop
        if loop is asyncio.get_running_loop():
            await super().group_send(group, message)
        elif loop is not None and loop.is_running():
            sending = asyncio.run_coroutine_threadsafe(super().group_send(group, message), loop)
            await asyncio.wrap_future(sending)

    def _clean_expired(self) -> None:
        """Clean up once in each expiry period. The stock layer goes through every socket for each message."""
        if time.monotonic() - self._cleaned_at > self.expiry:
            self._cleaned_at = time.monotonic()
            super()._clean_expired()  # type: ignore[misc]
