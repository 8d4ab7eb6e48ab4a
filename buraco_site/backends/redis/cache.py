from collections.abc import Callable
from functools import cache
from typing import Any

from django.core.cache.backends.base import DEFAULT_TIMEOUT, BaseCache
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache

from buraco_site.backends.redis.client import failures, impatient
from buraco_site.backends.redis.monitor import monitor_for


class FallbackRedisCache(BaseCache):
    """Redis while it answers, and this process's memory while it does not. Its options are the memory's."""

    def __init__(self, url: str, params: dict[str, Any]) -> None:
        super().__init__(params)
        self._monitor, self._redis, self._memory = monitor_for(url), _shared_by_threads(url), LocMemCache(url, params)

    def add(self, key: str, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> bool:
        return bool(self._ask(lambda store: store.add(key, value, timeout, version)))

    def get(self, key: str, default: Any = None, version: int | None = None) -> Any:
        return self._ask(lambda store: store.get(key, default, version))

    def set(self, key: str, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> None:
        self._ask(lambda store: store.set(key, value, timeout, version))

    def touch(self, key: str, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> bool:
        return bool(self._ask(lambda store: store.touch(key, timeout, version)))

    def delete(self, key: str, version: int | None = None) -> bool:
        return bool(self._ask(lambda store: store.delete(key, version)))

    def incr(self, key: str, delta: int = 1, version: int | None = None) -> int:
        """A missing key is no error, because the caller's `add` may have gone to the other store a moment ago."""
        try:
            return int(self._ask(lambda store: store.incr(key, delta, version)))
        except ValueError:
            return delta

    def clear(self) -> None:
        """This empties the task queue too, which the sweep makes good."""
        self._memory.clear()
        self._ask(lambda store: store.clear())

    def _ask(self, operation: Callable[[BaseCache], Any]) -> Any:
        if self._monitor.is_answering():
            try:
                return operation(self._redis)
            except failures() as error:
                self._monitor.note_failure(error)
        return operation(self._memory)


@cache
def _shared_by_threads(url: str) -> RedisCache:
    """Under ASGI, Django makes a backend for each request, and each would open a connection of its own."""
    return RedisCache([url], {"OPTIONS": impatient()})
