"""Who is asking, and the decorators that keep views to members or to others."""

from collections.abc import Callable
from functools import wraps
from typing import Any, cast
from urllib.parse import urlencode

from django.http import Http404, HttpRequest, HttpResponseBase
from django.urls import reverse
from django.views.decorators.csrf import csrf_exempt, csrf_protect

from accounts import doors
from accounts.models import User
from common import site_controls
from common.http import SeeOther

View = Callable[..., HttpResponseBase]


def is_member(request: HttpRequest) -> bool:
    return isinstance(request.user, User) and request.user.is_member


def member(request: HttpRequest) -> User:
    """The user, inside a view that has `member_required`."""
    return cast("User", request.user)


def player_named(name: str) -> User:
    """The member whom an address names, in any letter case, and with or without accents."""
    player = User.objects.named(name)
    if not (player and player.is_member and player.is_active):
        raise Http404
    return player


def member_required(view: View) -> View:
    """Send a guest to sign up if that is possible, and others to sign in, and bring them back afterwards."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if is_member(request):
            return view(request, *args, **kwargs)
        may_sign_up = request.user.is_authenticated and site_controls.current().signup != "closed"
        url = reverse("account_signup" if may_sign_up else "account_login")
        query = urlencode({"next": doors.page_of(request)})
        return SeeOther(f"{url}?{query}")

    return guarded


def not_for_members(view: View) -> View:
    """Redirect members, as allauth does anyone who is signed in. A guest may still sign up or in.

    The redirect comes before the CSRF check, since signing in from one tab outdates the form in every other.
    """
    protected = csrf_protect(view)

    @csrf_exempt
    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if is_member(request):
            return SeeOther(doors.next_of(request) or "/")
        return protected(request, *args, **kwargs)

    return guarded
