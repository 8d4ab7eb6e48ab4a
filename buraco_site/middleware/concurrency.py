"""Limits how many requests are served at once. Python runs one thread at a time, so a queue is quicker."""

import asyncio
from contextlib import ExitStack

from buraco_site.middleware.asgi_types import Application, Receive, Scope, Send


class ConcurrencyLimitMiddleware:
    """Queues requests. Django would start a thread for each, and one that holds a lock would wait behind the rest.

    A request that lasts is waiting for something else, and soon stops counting, so that it holds nobody up.
    """

    def __init__(self, application: Application, at_once: int = 2, counts_for_seconds: float = 0.1) -> None:
        self._application = application
        self._counts_for_seconds = counts_for_seconds
        self._places = asyncio.Semaphore(at_once)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._places.acquire()
        # The stack gives the place up once: when the timer fires or when the request ends, whichever is first.
        with ExitStack() as place:
            place.callback(self._places.release)
            timer = asyncio.get_running_loop().call_later(self._counts_for_seconds, place.close)
            place.callback(timer.cancel)
            await self._application(scope, receive, send)
