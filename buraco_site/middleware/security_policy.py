"""The content security policy, with the address of the page's socket added to what the settings say."""

from csp.middleware import CSPMiddleware, PolicyParts
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponseBase


class SecurityPolicyMiddleware(CSPMiddleware):
    """Names the socket in `connect-src`, because in Safari 15 `'self'` does not cover ws: and wss: addresses."""

    def get_policy_parts(
        self, request: HttpRequest, response: HttpResponseBase, report_only: bool = False
    ) -> PolicyParts:
        parts = super().get_policy_parts(request, response, report_only)
        if socket := _socket_origin(request):
            parts.update = {"connect-src": [socket], **(parts.update or {})}
        return parts


def _socket_origin(request: HttpRequest) -> str | None:
    try:
        host = request.get_host()
    except DisallowedHost:
        return None
    if host.startswith("["):  # A policy has no way to name an IPv6 address.
        return None
    return f"{'wss' if request.is_secure() else 'ws'}://{host}"
