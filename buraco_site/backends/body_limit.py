"""Refuses a request's body that is over the limit, while it is still arriving.

Twisted would store the whole body, and parse it in memory, before the site saw the request.

Undocumented names: Daphne's `WebRequest`, `HTTPFactory` and `Server.listen_success`; the `gotLength`,
`handleContentChunk` and `requestReceived` of Twisted's request, and the `factory` of its port.
"""

from typing import Any

from daphne.http_protocol import HTTPFactory, WebRequest
from daphne.server import Server, twisted_loop
from django.conf import settings
from django.urls import reverse

# The largest file that any form takes, and room for its other fields. deploy/nginx has the same limit.
MOST_BYTES_WITH_A_FILE = 500 * 1024
_LINGER_SECONDS = 30
# They describe the refused request, and not the one for the page that explains it.
_DROPPED_HEADERS = (b"Content-Length", b"Content-Type", b"Expect", b"Transfer-Encoding", b"Upgrade")


class LimitedRequest(WebRequest):  # type: ignore[misc]
    """A request that turns into one for the page of refusal, as soon as its body is known to be too large."""

    def __init__(self, *args: Any) -> None:
        super().__init__(*args, parsePOSTFormSubmission=False)  # Django parses it, off the event loop.
        self._is_refused = False
        self._limit = 0

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        """The headers have arrived. A body that is sent in chunks has no length."""
        super().gotLength(length)
        has_files = (self.getHeader(b"Content-Type") or b"").lower().startswith(b"multipart/")
        self._limit = MOST_BYTES_WITH_A_FILE if has_files else settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        if length and length > self._limit:
            self._refuse()

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        if self._is_refused:
            return
        if self.content.tell() + len(data) > self._limit:
            self._refuse()
        else:
            super().handleContentChunk(data)

    def requestReceived(self, command: bytes, path: bytes, version: bytes) -> None:  # noqa: N802
        if not self._is_refused:
            super().requestReceived(command, path, version)

    def finish(self) -> None:
        """After a refusal, stop writing but go on reading, and throw away what comes.

        A browser reads the answer only once it has sent the whole body. If it is cut off, it shows an error of its own.
        """
        if self._is_refused:
            self.transport.loseWriteConnection()
            twisted_loop.call_later(_LINGER_SECONDS, self.transport.abortConnection)
        else:
            super().finish()

    def _refuse(self) -> None:
        self._is_refused = True
        self.content.seek(0)
        self.content.truncate()
        for name in _DROPPED_HEADERS:
            self.requestHeaders.removeHeader(name)
        self.setHeader(b"Connection", b"close")
        super().requestReceived(b"GET", reverse("too-large").encode(), b"HTTP/1.1")


class _LimitedFactory(HTTPFactory):  # type: ignore[misc]
    def buildProtocol(self, addr: Any) -> Any:  # noqa: N802
        protocol = super().buildProtocol(addr)
        protocol.requestFactory = LimitedRequest
        return protocol

    def log(self, request: Any) -> None:
        """Twisted would format a line for each request, which Daphne then throws away."""


class LimitedServer(Server):  # type: ignore[misc]
    def listen_success(self, port: Any) -> None:
        """Daphne makes its own factory as it starts. This is the first chance to replace it, before any connection."""
        port.factory = _LimitedFactory(self)
        super().listen_success(port)
