"""Who is really asking, behind a reverse proxy."""

import logging
from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

from buraco_site.middleware.asgi_types import Application, Receive, Scope, Send

logger = logging.getLogger(__name__)


class ProxyMiddleware:
    """Takes the client's address and scheme from the headers of a trusted proxy, and from nobody else's.

    Daphne's own option believes the first address in the header, which is whatever the visitor wrote there.
    """

    def __init__(self, application: Application, proxies: Sequence[IPv4Network | IPv6Network], scheme: str) -> None:
        self._application, self._proxies, self._usual_scheme = application, proxies, scheme
        self._has_warned = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        peer, forwarded = (scope.get("client") or [""])[0], _values(scope, b"x-forwarded-for")
        if self._is_proxy(peer):
            is_secure = [self._usual_scheme, *_values(scope, b"x-forwarded-proto")][-1] in ("https", "wss")
            scheme = ("ws" if scope["type"] == "websocket" else "http") + ("s" if is_secure else "")
            scope = scope | {"client": (self._client(peer, forwarded), 0), "scheme": scheme}
        elif forwarded and not self._has_warned:
            self._has_warned = True
            logger.warning("%s forwards requests for others. If it is your proxy, add it to BURACO_PROXIES.", peer)
        await self._application(scope, receive, send)

    def _client(self, peer: str, forwarded: list[str]) -> str:
        """Each proxy appends whoever called it, so the list can be believed from its end up to the first stranger."""
        while forwarded and self._is_proxy(peer) and (caller := _address(forwarded.pop())):
            peer = str(caller)
        return peer

    def _is_proxy(self, host: str) -> bool:
        address = _address(host) if self._proxies else None
        return address is not None and any(address in network for network in self._proxies)


def _values(scope: Scope, header: bytes) -> list[str]:
    lines = (value.decode("latin-1") for name, value in scope["headers"] if name == header)
    return [item.strip().lower() for line in lines for item in line.split(",")]


def _address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
