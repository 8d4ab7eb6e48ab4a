"""A page with an open socket trusts it. So it has to be told when notices may have been lost."""

import asyncio
import json
import time

from buraco_site.backends.redis.monitor import RedisMonitor
from buraco_site.middleware.asgi_types import Application, Message, Receive, Scope, Send

_ROUND_SECONDS = 4
_CATCH_UP = {"type": "websocket.send", "text": json.dumps({"catch_up": True})}


class CatchUpMiddleware:
    """While Redis is out, open sockets are asked to catch up every few seconds, and new ones are refused."""

    def __init__(self, application: Application, monitor: RedisMonitor) -> None:
        self._application, self._monitor = application, monitor
        self._open: set[Send] = set()
        self._rounds: asyncio.Task[None] | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not self._monitor.is_answering():
            await send({"type": "websocket.close"})
            return
        self._rounds = self._rounds or asyncio.create_task(self._make_rounds())

        async def send_and_note(message: Message) -> None:
            await send(message)
            if message["type"] == "websocket.accept":
                self._open.add(send)
            elif message["type"] == "websocket.close":
                self._open.discard(send)

        try:
            await self._application(scope, receive, send_and_note)
        finally:
            self._open.discard(send)

    async def _make_rounds(self) -> None:
        while True:
            # It looks two rounds back: other processes, and our own subscription, may recover a little later.
            since = time.monotonic() - _ROUND_SECONDS
            await asyncio.sleep(_ROUND_SECONDS)
            if self._monitor.last_failure > since:
                await asyncio.gather(*(send(_CATCH_UP) for send in self._open), return_exceptions=True)
