from collections.abc import Callable
from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.utils import timezone, translation

from accounts.models import User

_PRECISION = timedelta(days=1)


def visit_middleware(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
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


def language_middleware(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    """After Django's, which has read the cookie and the browser. What it found is kept for mail."""

    def in_their_language(request: HttpRequest) -> HttpResponse:
        user = request.user
        if isinstance(user, User) and user.language:
            translation.activate(user.language)
            request.LANGUAGE_CODE = user.language
        elif isinstance(user, User) and user.browser_language != request.LANGUAGE_CODE and _says_a_language(request):
            user.browser_language = request.LANGUAGE_CODE
            user.save(update_fields=["browser_language"])
        return get_response(request)

    return in_their_language


def _says_a_language(request: HttpRequest) -> bool:
    """Only on a page that they asked for, or two open devices would keep overwriting each other."""
    return "Accept-Language" in request.headers and "HX-Request" not in request.headers
