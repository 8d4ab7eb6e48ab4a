from collections.abc import Callable
from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from accounts.models import User

_PRECISION = timedelta(days=1)


def visits(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    """Once a day, note that a user was here and renew their cookie, so that a regular guest is never forgotten."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if settings.SESSION_COOKIE_NAME in request.COOKIES and isinstance(request.user, User):
            now = timezone.now()
            if now - request.user.last_seen > _PRECISION:
                request.user.last_seen = now
                request.user.save(update_fields=["last_seen"])
                request.session.modified = True
        return get_response(request)

    return middleware
