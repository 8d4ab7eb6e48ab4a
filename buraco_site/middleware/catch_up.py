"""Tells open pages to refetch when Redis may have lost a message. A page with an open socket otherwise trusts it."""

import asyncio
import json
import time

from buraco_site.backends.redis.monitor import RedisMonitor
from buraco_site.middleware.asgi_types import Application, Message, Receive, Scope, Send

_CHECK_EVERY_SECONDS = 4
_CATCH_UP = {"type": "websocket.send", "text": json.dumps({"catch_up": True})}


class CatchUpMiddleware:
    """While Redis is out, open sockets are asked to catch up every few seconds, and new ones are refused."""

    def __init__(self, application: Application, monitor: RedisMonitor) -> None:
        self._application = application
        self._monitor = monitor
        self._open_sockets: set[Send] = set()
        self._checker: asyncio.Task[None] | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not self._monitor.is_answering():
            await send({"type": "websocket.close"})
            return
        if self._checker is None:
            self._checker = asyncio.create_task(self._keep_checking())

        async def send_and_note(message: Message) -> None:
            await send(message)
            if message["type"] == "websocket.accept":
                self._open_sockets.add(send)
            elif message["type"] == "websocket.close":
                self._open_sockets.discard(send)

        try:
            await self._application(scope, receive, send_and_note)
        finally:
            self._open_sockets.discard(send)

    async def _keep_checking(self) -> None:
        while True:
            # It looks two periods back: other processes, and our own subscription, may recover a little later.
            since = time.monotonic() - _CHECK_EVERY_SECONDS
            await asyncio.sleep(_CHECK_EVERY_SECONDS)
            if self._monitor.last_failure > since:
                await asyncio.gather(*(send(_CATCH_UP) for send in self._open_sockets), return_exceptions=True)
