"""The channel layer for a site of several processes, which outlasts an outage of Redis.

Undocumented names: the pub/sub layer's `serialize`, and how it names a group's channel in Redis. The layer itself can
send only from an event loop, with a round trip for each message.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from channels_redis.pubsub import RedisPubSubChannelLayer  # type: ignore[import-untyped]
from redis import Redis

from buraco_site.backends.redis.client import fail_fast_options, failures
from buraco_site.backends.redis.monitor import monitor_for


class BestEffortRedisLayer:
    """Wraps the pub/sub layer, and drops what Redis cannot take. The plain Redis layer would not survive a restart."""

    def __init__(self, hosts: list[str], prefix: str) -> None:
        self._layer = RedisPubSubChannelLayer(hosts=hosts, prefix=prefix)
        self._prefix = prefix
        self._monitor = monitor_for(hosts[0])
        self._redis = Redis.from_url(hosts[0], **fail_fast_options())

    def __getattr__(self, name: str) -> Any:
        return getattr(self._layer, name)

    def send_to_groups(self, messages: Sequence[tuple[str, dict[str, Any]]]) -> None:
        """Send each message to its group, from any thread, in one round trip."""
        if not self._monitor.is_answering():
            return
        pipeline = self._redis.pipeline(transaction=False)
        for group, message in messages:
            pipeline.publish(f"{self._prefix}__group__{group}", self._layer.serialize(message))
        try:
            pipeline.execute()
        except failures() as error:
            self._monitor.note_failure(error)

    async def group_discard(self, group: str, channel: str) -> None:
        with suppress(*failures()):  # The group has already forgotten the channel by then.
            await self._layer.group_discard(group, channel)
