"""The cache for a site of several processes, which outlasts an outage of Redis."""

from collections.abc import Callable
from functools import cache
from typing import Any

from django.core.cache.backends.base import DEFAULT_TIMEOUT, BaseCache
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache

from buraco_site.backends.redis.client import fail_fast_options, failures
from buraco_site.backends.redis.monitor import monitor_for


class FallbackRedisCache(BaseCache):
    """Redis while it answers, and this process's memory while it does not. Its options are the memory's."""

    def __init__(self, url: str, params: dict[str, Any]) -> None:
        super().__init__(params)
        self._monitor = monitor_for(url)
        self._redis = _shared_by_threads(url)
        self._memory = LocMemCache(url, params)

    def add(self, key: str, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> bool:
        return bool(self._run(lambda store: store.add(key, value, timeout, version)))

    def get(self, key: str, default: Any = None, version: int | None = None) -> Any:
        return self._run(lambda store: store.get(key, default, version))

    def set(self, key: str, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> None:
        self._run(lambda store: store.set(key, value, timeout, version))

    def touch(self, key: str, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> bool:
        return bool(self._run(lambda store: store.touch(key, timeout, version)))

    def delete(self, key: str, version: int | None = None) -> bool:
        return bool(self._run(lambda store: store.delete(key, version)))

    def incr(self, key: str, delta: int = 1, version: int | None = None) -> int:
        """Count a missing key from 0, because the caller's `add` may have gone to the other store a moment ago."""
        try:
            return int(self._run(lambda store: store.incr(key, delta, version)))
        except ValueError:
            return delta

    def clear(self) -> None:
        """Empty both stores. That empties the task queue too, and the sweep then sends those tasks again."""
        self._memory.clear()
        self._run(lambda store: store.clear())

    def _run(self, operation: Callable[[BaseCache], Any]) -> Any:
        if self._monitor.is_answering():
            try:
                return operation(self._redis)
            except failures() as error:
                self._monitor.note_failure(error)
        return operation(self._memory)


@cache
def _shared_by_threads(url: str) -> RedisCache:
    """One client for the process. Under ASGI, Django would make one for each request, with its own connection."""
    return RedisCache([url], {"OPTIONS": fail_fast_options()})
