"""Python runs one thread at a time, so a crowd of requests is served sooner in a queue than all at once."""

import asyncio
from contextlib import ExitStack

from buraco_site.middleware.asgi_types import Application, Receive, Scope, Send


class ConcurrencyLimitMiddleware:
    """Django would start a thread for every request, and the one that holds a lock would wait behind all the rest.

    A request that lasts is waiting for something else, and soon stops counting, so that it holds nobody up.
    """

    def __init__(self, application: Application, at_once: int = 2, counts_for_seconds: float = 0.1) -> None:
        self._application, self._seconds = application, counts_for_seconds
        self._places = asyncio.Semaphore(at_once)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._places.acquire()
        with ExitStack() as place:
            place.callback(self._places.release)
            place.callback(asyncio.get_running_loop().call_later(self._seconds, place.close).cancel)
            await self._application(scope, receive, send)
