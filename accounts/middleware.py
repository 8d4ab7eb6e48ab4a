"""Shows pages in the user's language and time zone, and notes their visits."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.utils import timezone, translation

from accounts.models import User
from common.http import GetResponse

_NOTE_VISIT_EVERY = timedelta(days=1)


def language_middleware(get_response: GetResponse) -> GetResponse:
    """Use the language that the user has chosen. If there is none, remember their browser's for mail.

    It follows Django's LocaleMiddleware, which has read the cookie and the browser's header.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        user = request.user
        if not isinstance(user, User):
            return get_response(request)
        if user.language:
            translation.activate(user.language)
            request.LANGUAGE_CODE = user.language
        elif user.browser_language != request.LANGUAGE_CODE and _states_a_language(request):
            user.browser_language = request.LANGUAGE_CODE
            user.save(update_fields=["browser_language"])
        return get_response(request)

    return middleware


def _states_a_language(request: HttpRequest) -> bool:
    """Refreshes in the background do not count, or two open devices would keep overwriting each other."""
    return "Accept-Language" in request.headers and "HX-Request" not in request.headers


def visit_middleware(get_response: GetResponse) -> GetResponse:
    """Show times in the user's zone, and note their visit once a day."""

    def middleware(request: HttpRequest) -> HttpResponse:
        user = request.user
        if not isinstance(user, User):
            return get_response(request)
        if timezone.now() - user.last_seen > _NOTE_VISIT_EVERY:
            note_visit(request, user)
        with timezone.override(user.zone):
            return get_response(request)

    return middleware


def note_visit(request: HttpRequest, user: User) -> None:
    """Store when and where the user reached the site, and renew the cookie, which is all that keeps a guest."""
    user.last_seen = timezone.now()
    user.origin = request.build_absolute_uri("/").removesuffix("/")
    user.save(update_fields=["last_seen", "origin"])
    request.session.modified = True
