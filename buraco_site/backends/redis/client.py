"""The `redis` library, imported on first use: it takes 7 MB, which the embedded site does not need."""

from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

TIMEOUT_SECONDS = 0.5


@cache
def _library() -> ModuleType:
    return import_module("redis")


def failures() -> tuple[type[Exception], ...]:
    """The exceptions that mean that Redis is not answering."""
    return _library().RedisError, OSError


def fail_fast_options() -> dict[str, Any]:
    """Options for a client that soon gives up."""
    redis = _library()
    return {
        "socket_timeout": TIMEOUT_SECONDS,
        "socket_connect_timeout": TIMEOUT_SECONDS,
        "retry": redis.retry.Retry(redis.backoff.NoBackoff(), retries=0),
    }


def connect(url: str) -> Any:
    """One connection, which is never silently replaced."""
    return _library().Redis.from_url(url, single_connection_client=True, **fail_fast_options())
