"""What follows any sign-up or sign-in: a member gets their coins, and the games that they played as a guest."""

from collections.abc import Callable
from typing import Any

from allauth.account.signals import user_signed_up
from django.contrib.auth.signals import user_logged_in
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from accounts.middleware import note_visit
from accounts.models import User
from accounts.shop.faces import free_face_of
from accounts.wallet.services import grant_due_coins
from buraco_site.backends.csrf import keep_secret_of_guest
from games.play.services.guests import adopt
from games.rule_sets import services as saved_rules

_GUEST_ID = "buraco.guest"

user_logged_in.connect(keep_secret_of_guest)


def remember_guest_middleware(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Note on the request which guest is asking, because signing in forgets that."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if isinstance(request.user, User) and request.user.is_guest:
            request.META[_GUEST_ID] = request.user.id
        return get_response(request)

    return middleware


@receiver(user_signed_up)
def keep_face_of_guest(request: HttpRequest, user: User, **_signal: Any) -> None:
    """Even a default face is written down, since it follows from the user's id and the account has a new one."""
    if guest := User.objects.filter(id=request.META.get(_GUEST_ID, 0)).first():
        user.face = free_face_of(guest).key
        user.save(update_fields=["face"])


@receiver(user_logged_in)
def welcome(request: HttpRequest, user: User, **_signal: Any) -> None:
    """Run inside the sign-in itself: if the browser hangs up, as on a double tap, no middleware sees the answer."""
    if user.is_member:
        if _GUEST_ID in request.META:
            saved_rules.adopt(request.META[_GUEST_ID], user)  # First, since the next step deletes the guest.
            adopt(request.META[_GUEST_ID], user)
        grant_due_coins(user, timezone.now())
    if request.method:  # Django's test client signs in with a bare request.
        note_visit(request, user)
