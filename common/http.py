"""What views share: redirects, links and refusals."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.http import url_has_allowed_host_and_scheme

from common.errors import RefusedError
from common.origins import is_only_local

GetResponse = Callable[[HttpRequest], HttpResponse]


class SeeOther(HttpResponseRedirect):
    """The answer to a successful POST, so that reloading or going back never sends it again."""

    status_code = 303


def link_to(request: HttpRequest, path: str) -> str:
    """The absolute URL of a path, to send to someone else. A host at 127.0.0.1 shares their network's address."""
    origin = settings.SITE_URL or f"{request.scheme}://{request.get_host()}"
    if settings.NETWORK_URL and is_only_local(origin):
        origin = settings.NETWORK_URL
    return f"{origin}{path}"


def redirect_back(request: HttpRequest, otherwise: str) -> SeeOther:
    """Redirect to the page whose form was sent, if it is one of ours."""
    page = request.headers.get("Referer", "")
    if "/" in page and url_has_allowed_host_and_scheme(page, request.get_host()):
        return SeeOther(page)
    return SeeOther(otherwise)


def redirect_to_next(request: HttpRequest, otherwise: str) -> SeeOther:
    """Redirect to the path in the address's `next`, if it is one of ours."""
    return SeeOther(own_path(request, request.GET.get("next", "")) or otherwise)


def own_path(request: HttpRequest, address: str) -> str:
    """The address as a path on this site, with its query. It is empty if the address leads anywhere else."""
    path = re.sub(f"^https?://{re.escape(request.get_host())}", "", address)
    is_ours = path.startswith("/") and url_has_allowed_host_and_scheme(path, None)
    return path if is_ours else ""


@contextmanager
def refusals_as_messages(request: HttpRequest) -> Iterator[None]:
    """Show a refusal as a message on the next page, for a button that has no form to show it in."""
    try:
        yield
    except RefusedError as refusal:
        messages.error(request, str(refusal))


def wants_fragment(request: HttpRequest) -> bool:
    """Whether htmx sent the request, to swap part of a page."""
    return bool(getattr(request, "htmx", False))
