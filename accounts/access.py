"""What views share: who is asking, whether they may, and where they go next."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, cast
from urllib.parse import urlencode

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponseBase, HttpResponseRedirect
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme

from accounts import names
from accounts.errors import RefusedError
from accounts.models import User

View = Callable[..., HttpResponseBase]


class SeeOther(HttpResponseRedirect):
    """The answer to a successful POST, so that reloading or going back never sends it again."""

    status_code = 303


def is_member(request: HttpRequest) -> bool:
    return isinstance(request.user, User) and request.user.is_member


def member(request: HttpRequest) -> User:
    """The user, inside a view that has `member_required`."""
    return cast("User", request.user)


def player_named(name: str) -> User:
    """The member whom an address names, in any letter case."""
    return get_object_or_404(User.objects.members(), name_key=names.key_of(name))


def link_to(request: HttpRequest, path: str) -> str:
    """A whole address, to send to someone else."""
    return f"{settings.SITE_URL}{path}" if settings.SITE_URL else request.build_absolute_uri(path)


def back(request: HttpRequest, otherwise: str) -> SeeOther:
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


def member_required(view: View) -> View:
    """Others are sent to sign in, and come back afterwards: to this page, or to the one whose form they sent."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if is_member(request):
            return view(request, *args, **kwargs)
        back = request.get_full_path() if request.method in ("GET", "HEAD") else request.headers.get("Referer", "/")
        door = reverse("account_signup" if request.user.is_authenticated else "account_login")
        return SeeOther(f"{door}?{urlencode({'next': back})}")

    return guarded


def not_for_members(view: View) -> View:
    """Like allauth's own redirect, except that a guest may still sign up or in."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not is_member(request):
            return view(request, *args, **kwargs)
        target = request.POST.get("next") or request.GET.get("next", "")
        return SeeOther(target if url_has_allowed_host_and_scheme(target, request.get_host()) else "/")

    return guarded
