"""The `redis` library, imported on first use: it takes 7 MB, which the embedded site does not need."""

from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

PATIENCE_SECONDS = 0.5


@cache
def _library() -> ModuleType:
    return import_module("redis")


def failures() -> tuple[type[Exception], ...]:
    return _library().RedisError, OSError


def impatient() -> dict[str, Any]:
    """Options for a client that soon gives up."""
    return {
        "socket_timeout": PATIENCE_SECONDS,
        "socket_connect_timeout": PATIENCE_SECONDS,
        "retry": _library().retry.Retry(_library().backoff.NoBackoff(), 0),
    }


def connect(url: str) -> Any:
    """One connection, which is never silently replaced."""
    return _library().Redis.from_url(url, single_connection_client=True, **impatient())
