"""The channel layer for a site of several processes, which outlasts an outage of Redis."""

import asyncio
from contextlib import suppress
from typing import Any

from channels_redis.pubsub import RedisPubSubChannelLayer  # type: ignore[import-untyped]

from buraco_site.backends.redis.client import failures
from buraco_site.backends.redis.monitor import monitor_for

_SEND_SECONDS = 1


class BestEffortRedisLayer:
    """Wraps the pub/sub layer, and drops what Redis cannot take. The plain Redis layer would not survive a restart."""

    def __init__(self, hosts: list[str], **options: Any) -> None:
        self._layer = RedisPubSubChannelLayer(hosts=hosts, **options)
        self._monitor = monitor_for(hosts[0])

    def __getattr__(self, name: str) -> Any:
        return getattr(self._layer, name)

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        if not self._monitor.is_answering():
            return
        try:
            async with asyncio.timeout(_SEND_SECONDS):
                await self._layer.group_send(group, message)
        except failures() as error:
            self._monitor.note_failure(error)

    async def group_discard(self, group: str, channel: str) -> None:
        with suppress(*failures()):  # The group has already forgotten the channel by then.
            await self._layer.group_discard(group, channel)
