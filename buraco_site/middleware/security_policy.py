"""The content security policy, with the address of the page's socket added to what the settings say."""

from functools import lru_cache
from http import HTTPStatus

from csp.constants import HEADER
from csp.utils import build_policy
from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse

from common.http import GetResponse

# Django's debugging pages have inline styles.
_DEBUGGING_PAGES = (HTTPStatus.NOT_FOUND, HTTPStatus.INTERNAL_SERVER_ERROR)


def security_policy_middleware(get_response: GetResponse) -> GetResponse:
    """No page changes the policy or has a nonce, so it is built once for each of the site's addresses."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if not (settings.DEBUG and response.status_code in _DEBUGGING_PAGES):
            response.setdefault(HEADER, _policy_with(_socket_origin(request)))
        return response

    return middleware


@lru_cache
def _policy_with(socket: str | None) -> str:
    """Name the socket in `connect-src`, because in Safari 15 `'self'` does not cover ws: and wss: addresses."""
    return build_policy(update={"connect-src": [socket]} if socket else None)


def _socket_origin(request: HttpRequest) -> str | None:
    try:
        host = request.get_host()
    except DisallowedHost:
        return None
    if host.startswith("["):  # A policy has no way to name an IPv6 address.
        return None
    return f"{'wss' if request.is_secure() else 'ws'}://{host}"
