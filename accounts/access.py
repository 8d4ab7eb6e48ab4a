"""What views share: who is asking, whether they may, and where they go next."""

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
