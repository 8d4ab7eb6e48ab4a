"""Receives whoever has just signed up or in, by whichever door: their coins, and the games of their guest."""

from collections.abc import Callable
from typing import Any

from django.contrib.auth.signals import user_logged_in
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from accounts.middleware import note_visit
from accounts.models import User
from accounts.wallet.services import grant_due_coins
from games.play.services.guests import adopt

_GUEST = "buraco.guest"


def remember_guest_middleware(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Signing in forgets who the visitor was, so that is noted first."""

    def note_guest(request: HttpRequest) -> HttpResponse:
        if isinstance(request.user, User) and request.user.is_guest:
            request.META[_GUEST] = request.user.id
        return get_response(request)

    return note_guest


@receiver(user_logged_in)
def receive(request: HttpRequest, user: User, **_signal: Any) -> None:
    """Inside the sign-in itself: if the browser hangs up, as on a double tap, no middleware sees the answer."""
    if _GUEST in request.META and user.is_member:
        adopt(request.META[_GUEST], user)
    if user.is_member:
        grant_due_coins(user, timezone.now())
    if request.method:  # Django's test client signs in with a bare request.
        note_visit(request, user)
