"""Who is asking, and the decorators that keep views to members or to others."""

from collections.abc import Callable
from functools import wraps
from typing import Any, cast
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme

from accounts import names
from accounts.models import User
from common.http import SeeOther

View = Callable[..., HttpResponseBase]


def is_member(request: HttpRequest) -> bool:
    return isinstance(request.user, User) and request.user.is_member


def member(request: HttpRequest) -> User:
    """The user, inside a view that has `member_required`."""
    return cast("User", request.user)


def player_named(name: str) -> User:
    """The member whom an address names, in any letter case."""
    return get_object_or_404(User.objects.members(), name_key=names.key_of(name))


def member_required(view: View) -> View:
    """Send a guest to sign up and a stranger to sign in, and bring them back afterwards."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if is_member(request):
            return view(request, *args, **kwargs)
        url = reverse("account_signup" if request.user.is_authenticated else "account_login")
        query = urlencode({"next": _page_to_return_to(request)})
        return SeeOther(f"{url}?{query}")

    return guarded


def _page_to_return_to(request: HttpRequest) -> str:
    """This page, or the one whose form was sent."""
    if request.method in ("GET", "HEAD"):
        return request.get_full_path()
    return request.headers.get("Referer", "/")


def not_for_members(view: View) -> View:
    """Redirect members, as allauth does anyone who is signed in. A guest may still sign up or in."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not is_member(request):
            return view(request, *args, **kwargs)
        target = request.POST.get("next") or request.GET.get("next", "")
        is_safe = url_has_allowed_host_and_scheme(target, request.get_host())
        return SeeOther(target if is_safe else "/")

    return guarded
