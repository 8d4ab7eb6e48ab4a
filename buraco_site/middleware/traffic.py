"""Counts and logs requests by the name of their view, since an address can hold a key or an invitation."""

import logging
import time
from http import HTTPMethod

from django.conf import settings
from django.urls import Resolver404, resolve

from buraco_site.middleware.asgi_types import Application, Message, Receive, Scope, Send
from buraco_site.monitoring import metrics

logger = logging.getLogger(__name__)


class TrafficMiddleware:
    def __init__(self, application: Application) -> None:
        self._application = application

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            with metrics.SOCKETS.track_inprogress():
                await self._application(scope, receive, send)
        elif settings.METRICS_TOKEN or logger.isEnabledFor(logging.INFO):
            await self._application(scope, receive, _timing(scope, send))
        else:
            await self._application(scope, receive, send)


def _timing(scope: Scope, send: Send) -> Send:
    """Wrap `send`, so that the start of the response is timed, counted and logged."""
    started = time.perf_counter()

    async def note_and_send(message: Message) -> None:
        if message["type"] == "http.response.start":
            seconds = time.perf_counter() - started
            view = _view_name(scope["path"])
            method = scope["method"] if scope["method"] in HTTPMethod.__members__ else "other"
            metrics.REQUESTS.labels(view, method, message["status"]).observe(seconds)
            client = scope["client"][0] if scope.get("client") else "-"
            logger.info("%s %s %s %s %.0f ms", client, method, view, message["status"], seconds * 1000)
        await send(message)

    return note_and_send


def _view_name(path: str) -> str:
    try:
        return resolve(path).view_name
    except Resolver404:
        return "static" if path.startswith(settings.STATIC_URL) else "unknown"
