from collections.abc import Callable
from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from accounts.models import User

_PRECISION = timedelta(days=1)


def visits(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    """Show times in the user's zone. Once a day, note the visit and renew the cookie, so that a guest is kept."""

    def middleware(request: HttpRequest) -> HttpResponse:
        user = request.user
        if not isinstance(user, User):
            return get_response(request)
        if timezone.now() - user.last_seen > _PRECISION:
            note_visit(request, user)
        with timezone.override(user.zone):
            return get_response(request)

    return middleware


def note_visit(request: HttpRequest, user: User) -> None:
    user.last_seen, user.origin = timezone.now(), request.build_absolute_uri("/").removesuffix("/")
    user.save(update_fields=["last_seen", "origin"])
    request.session.modified = True
