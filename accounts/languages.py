"""Which language a visitor reads: their own choice, or else their browser's."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.models import User
from common.http import SeeOther


def middleware(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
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


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def choose(request: HttpRequest) -> HttpResponse:
    user, page = request.user, request.GET.get("next", "")
    if request.method != "POST":
        chosen = getattr(user, "language", "") or request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, "")
        return render(request, "settings/language.html", {"languages": settings.LANGUAGES, "chosen": chosen})
    typed = request.POST.get("language", "").strip().lower().replace("_", "-")
    language = typed if typed in dict(settings.LANGUAGES) else ""
    if isinstance(user, User):
        user.language = language
        user.save(update_fields=["language"])
    response = SeeOther(page if page.startswith("/") and url_has_allowed_host_and_scheme(page, None) else "/")
    if language:
        response.set_cookie(
            settings.LANGUAGE_COOKIE_NAME, language, max_age=settings.SESSION_COOKIE_AGE, samesite="Lax"
        )
    else:
        response.delete_cookie(settings.LANGUAGE_COOKIE_NAME)
    return response


def _says_a_language(request: HttpRequest) -> bool:
    """Only on a page that they asked for, or two open devices would keep overwriting each other."""
    return "Accept-Language" in request.headers and "HX-Request" not in request.headers
