"""What views share: redirects, links and refusals."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponseRedirect
from django.utils.http import url_has_allowed_host_and_scheme

from common.errors import RefusedError


class SeeOther(HttpResponseRedirect):
    """The answer to a successful POST, so that reloading or going back never sends it again."""

    status_code = 303


def link_to(request: HttpRequest, path: str) -> str:
    """A whole address, to send to someone else."""
    return f"{settings.SITE_URL}{path}" if settings.SITE_URL else request.build_absolute_uri(path)


def redirect_back(request: HttpRequest, otherwise: str) -> SeeOther:
    """To the page whose form was sent."""
    page = request.headers.get("Referer", "")
    return SeeOther(page if "/" in page and url_has_allowed_host_and_scheme(page, request.get_host()) else otherwise)


@contextmanager
def refusals_as_messages(request: HttpRequest) -> Iterator[None]:
    """For a button with no form to show a refusal in. The next page shows it."""
    try:
        yield
    except RefusedError as refusal:
        messages.error(request, str(refusal))


def wants_fragment(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))
