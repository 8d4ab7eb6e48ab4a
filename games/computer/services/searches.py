"""The thinking queue, and the processes behind it in which searches run.

Nothing starts until a search is wanted. The cache remembers whether the queue keeps up, and forgetting that costs
only a turn or a hint at a cheaper level.
"""

import logging
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from django.conf import settings
from django.core.cache import cache

from buraco.bots.search.pool import PoolUnavailableError, SearchPool
from games import queues

logger = logging.getLogger(__name__)

_Result = TypeVar("_Result")
# Keys in the cache.
_AVAILABLE = "thinking.available"
_ASKED = "thinking.asked"
_BROKEN = "thinking.broken"
_ASK_EVERY_SECONDS = 10
_BROKEN_FOR_SECONDS = 180  # Longer than it takes to try another process, and to see that one fail.
# How long a search may wait for a free process, and then how long it may run.
_WAIT_SECONDS = 1
_SEARCH_SECONDS = 2


def _mark_available() -> None:
    cache.set(_AVAILABLE, True, timeout=None)
    cache.delete(_BROKEN)


pool = SearchPool(
    size=settings.THINKING_PROCESSES,
    room=settings.THINKING_ROOM,
    environment={"BURACO_DATA_DIR": str(settings.DATA_DIR)},
    on_warm=_mark_available,
    on_broken=partial(cache.set, _BROKEN, True, _BROKEN_FOR_SECONDS),
)


def is_available() -> bool:
    """Whether a search is worth queueing. If not, whoever serves the queue is asked to get ready."""
    if cache.get(_AVAILABLE):
        return True
    if cache.add(_ASKED, True, _ASK_EVERY_SECONDS):
        queues.send("games.warm_up")
    return False


def is_broken() -> bool:
    """Whether a process has lately failed to start, and none has started since."""
    return bool(cache.get(_BROKEN))


def mark_unavailable() -> None:
    cache.delete(_AVAILABLE)


def warm_up() -> None:
    pool.start()
    if pool.is_warm:
        _mark_available()


def search(call: Callable[[], _Result]) -> _Result | None:
    """The result of a call that can be pickled, or None if it cannot be had promptly."""
    try:
        return pool.call(call, wait=_WAIT_SECONDS, seconds=_SEARCH_SECONDS)
    except PoolUnavailableError:
        return None
    except Exception:
        logger.exception("A search failed, so a cheaper level stands in")
        return None
