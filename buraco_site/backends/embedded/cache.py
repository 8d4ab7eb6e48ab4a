"""The in-memory cache, which also drops expired keys that nobody reads.

Private names: LocMemCache's `_set`, `_delete` and `_expire_info`. It has no public way to list or purge its keys.
"""

import time
from typing import Any

from django.core.cache.backends.locmem import LocMemCache

_PURGE_EVERY_SECONDS = 10
# By the cache's name, because Django makes a new backend for each request, over the same memory.
_purged_at: dict[str, float] = {}


class PurgingMemoryCache(LocMemCache):
    """Django's keeps an expired key until it is read again or the cache is full, and a rate limit's is never read."""

    _expire_info: dict[str, float | None]

    def __init__(self, name: str, params: dict[str, Any]) -> None:
        super().__init__(name, params)
        self._name = name

    def _set(self, *args: Any) -> None:
        """Store a key, purging first if that is due. Django calls this with the cache's lock held."""
        now = time.time()
        if abs(now - _purged_at.get(self._name, 0)) > _PURGE_EVERY_SECONDS:  # The clock may have been set back.
            _purged_at[self._name] = now
            self._purge(now)
        super()._set(*args)  # type: ignore[misc]

    def _purge(self, now: float) -> None:
        expired = [key for key, expiry in self._expire_info.items() if expiry is not None and expiry <= now]
        for key in expired:
            self._delete(key)  # type: ignore[attr-defined]
