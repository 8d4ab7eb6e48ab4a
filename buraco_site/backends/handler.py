"""Django's ASGI handler, changed to serve each request in one trip to a thread that is kept.

Every view and nearly every middleware here is synchronous. Django's own handler starts a thread for each request,
and goes between it and the event loop a dozen times.

Undocumented names: ASGIHandler's `load_middleware`, `read_body`, `create_request`, `get_response` and `send_response`.
"""

from concurrent.futures import ThreadPoolExecutor
from typing import IO, Any, cast

from asgiref.sync import sync_to_async
from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.db import close_old_connections
from django.http import HttpResponseBase

# A thread is started only when all the others are busy, so there are this many only if requests are kept waiting.
_MOST_THREADS = 200
_LARGE_FRAME = 2**16


class OneTripHandler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        threads = ThreadPoolExecutor(_MOST_THREADS, thread_name_prefix="request")
        # Each call runs in a copy of its request's context, so no language or time zone outlasts the request.
        self._respond_in_thread = sync_to_async(self._respond, thread_sensitive=False, executor=threads)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        response = await self._respond_in_thread(scope, body)
        try:
            await self.send_response(response, send)
        finally:
            if response.streaming:
                await sync_to_async(response.close, thread_sensitive=False)()

    def _respond(self, scope: Any, body: IO[bytes]) -> HttpResponseBase:
        signals.request_started.send(sender=type(self), scope=scope)
        request, refusal = self.create_request(scope, body)
        response = self.get_response(request) if request else cast(HttpResponseBase, refusal)
        if response.streaming:
            close_old_connections()  # A file stays open until it is sent, and by then this thread has other work.
        else:
            response.close()
        return response

    # CPython maps a block of 16 KB whenever a call crosses the end of one, and unmaps it on return: dozens of times in
    # a request. A frame this large gets a block of 1 MB, in the rest of which the request's own frames fit.
    _respond.__code__ = _respond.__code__.replace(co_stacksize=_LARGE_FRAME)
