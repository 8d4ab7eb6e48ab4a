import time
from typing import Any

from django.core.cache.backends.locmem import LocMemCache

_TIDY_EVERY_SECONDS = 10
_tidied_at: dict[str, float] = {}


class PurgingMemoryCache(LocMemCache):
    """Django's keeps an expired key until it is read again or the cache is full, and a rate limit's never is."""

    _expire_info: dict[str, float | None]

    def __init__(self, name: str, params: dict[str, Any]) -> None:
        super().__init__(name, params)
        self._name = name

    def _set(self, *args: Any) -> None:
        """Its callers hold the lock."""
        now = time.time()
        if abs(now - _tidied_at.get(self._name, 0)) > _TIDY_EVERY_SECONDS:
            _tidied_at[self._name] = now
            for key in [key for key, expiry in self._expire_info.items() if expiry is not None and expiry <= now]:
                self._delete(key)  # type: ignore[attr-defined]
        super()._set(*args)  # type: ignore[misc]
