"""The in-memory channel layer, made safe for worker threads and cheap with many sockets.

Private names: InMemoryChannelLayer's `groups`, and `_clean_expired`. No option controls how often that runs.
"""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from channels.exceptions import ChannelFull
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

    def send_to_groups(self, messages: Sequence[tuple[str, dict[str, Any]]]) -> None:
        """Send each message to its group, from any thread, without waiting for that."""
        loop = self._sockets_loop
        if loop is not None and loop.is_running():
            asyncio.run_coroutine_threadsafe(self._send_all(messages), loop)

    async def _send_all(self, messages: Sequence[tuple[str, dict[str, Any]]]) -> None:
        """`group_send` would make a task for each channel, though a send never waits."""
        self._clean_expired()
        for group, message in messages:
            for channel in self.groups.get(group, ()):
                with suppress(ChannelFull):
                    await self.send(channel, message)

    def _clean_expired(self) -> None:
        """Clean up once in each expiry period. The stock layer goes through every socket for each message."""
        if time.monotonic() - self._cleaned_at > self.expiry:
            self._cleaned_at = time.monotonic()
            super()._clean_expired()  # type: ignore[misc]
