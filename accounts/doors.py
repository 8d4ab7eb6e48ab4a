"""Doors: the pages that a visitor passes through on the way to another, such as signing in.

A link to a door carries where the visitor was going, and their invitation if they have one.
"""

from urllib.parse import urlencode

from django.http import HttpRequest
from django.urls import reverse

from common.http import own_path

# How the names of their routes begin.
_DOORS = (
    "account_confirm_login_code",
    "account_email_verification_sent",
    "account_inactive",
    "account_login",
    "account_request_login_code",
    "account_reset_password",
    "account_signup",
    "keys:enter",
    "language",
    "mfa_login_webauthn",
    "moderation:help",
    "too-large",  # Nobody wants to come back to it.
)


def link(request: HttpRequest, route: str) -> str:
    """The address of a door, from which the visitor goes on to their destination."""
    page = destination(request)
    carried = {"next": "" if page == "/" else page, "invitation": _sent(request, "invitation")}
    return with_query(reverse(route), **carried)


def with_query(address: str, **values: str) -> str:
    """Empty values are left out. Slashes stay as they are, so that the log still finds and hides a key in a path."""
    query = urlencode({name: value for name, value in values.items() if value}, safe="/")
    return f"{address}?{query}" if query else address


def destination(request: HttpRequest) -> str:
    """The page that the visitor is on or, if that is a door, the one behind it."""
    route = request.resolver_match.view_name if request.resolver_match else ""
    return next_of(request) if is_door(route) else page_of(request)


def is_door(route: str) -> bool:
    return route.startswith(_DOORS)


def next_of(request: HttpRequest) -> str:
    """The `next` that the form or the address holds, if it is a page of this site."""
    return own_path(request, _sent(request, "next"))


def page_of(request: HttpRequest) -> str:
    """This page, or the one whose form was sent."""
    if request.method in ("GET", "HEAD"):
        return request.get_full_path()
    return own_path(request, request.headers.get("Referer", "")) or "/"


def _sent(request: HttpRequest, name: str) -> str:
    return request.POST.get(name) or request.GET.get(name, "")
