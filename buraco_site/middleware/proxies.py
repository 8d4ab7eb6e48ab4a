"""Finds the visitor's real address and scheme behind a reverse proxy."""

import logging
from collections.abc import Sequence
from functools import lru_cache
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

from buraco_site.middleware.asgi_types import Application, Receive, Scope, Send

logger = logging.getLogger(__name__)


class ProxyMiddleware:
    """Takes the client's address and scheme from the headers of a trusted proxy, and from nobody else's.

    Daphne's own option believes the first address in the header, which is whatever the visitor wrote there.
    """

    def __init__(self, application: Application, proxies: Sequence[IPv4Network | IPv6Network], scheme: str) -> None:
        self._application = application
        self._proxies = proxies
        self._usual_scheme = scheme
        self._has_warned = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        peer = scope["client"][0] if scope.get("client") else ""
        forwarded = _values(scope, b"x-forwarded-for")
        if self._is_proxy(peer):
            unknown_port = 0
            scope = scope | {"client": (self._client(peer, forwarded), unknown_port), "scheme": self._scheme(scope)}
        elif forwarded and not self._has_warned:
            self._has_warned = True
            logger.warning("%s forwards requests for others. If it is your proxy, add it to BURACO_PROXIES.", peer)
        await self._application(scope, receive, send)

    def _client(self, peer: str, forwarded: list[str]) -> str:
        """The first address from the end that is not a proxy's.

        Each proxy appends whoever called it, so the list can be believed only that far.
        """
        for entry in reversed(forwarded):
            caller = _address(entry)
            if caller is None or not self._is_proxy(peer):
                break
            peer = str(caller)
        return peer

    def _scheme(self, scope: Scope) -> str:
        stated = _values(scope, b"x-forwarded-proto")
        scheme = stated[-1] if stated else self._usual_scheme
        is_secure = scheme in ("https", "wss")
        if scope["type"] == "websocket":
            return "wss" if is_secure else "ws"
        return "https" if is_secure else "http"

    def _is_proxy(self, host: str) -> bool:
        if not self._proxies:
            return False
        address = _address(host)
        return address is not None and any(address in network for network in self._proxies)


def _values(scope: Scope, header: bytes) -> list[str]:
    """The comma-separated items of every header with this name."""
    lines = (value.decode("latin-1") for name, value in scope["headers"] if name == header)
    return [item.strip().lower() for line in lines for item in line.split(",")]


@lru_cache(1024)
def _address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text)
    except ValueError:
        return None
    if isinstance(address, IPv6Address) and address.ipv4_mapped:
        return address.ipv4_mapped
    return address
