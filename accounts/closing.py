"""Requests that were under way as their account was deleted."""

from django.contrib.sessions.exceptions import SessionInterrupted
from django.core.exceptions import PermissionDenied
from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse
from django.views import defaults

from accounts.models import User
from common.http import GetResponse

# Answers in their own right, and a database that cannot be asked.
_OTHER_CAUSES = (Http404, PermissionDenied, InterfaceError, OperationalError)


class ClosedAccountMiddleware:
    """Answers 404 if a view fails and its user's account has gone since the request began.

    Readers take no lock, so any of the account's rows can vanish between two queries of any page.
    """

    def __init__(self, get_response: GetResponse) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, _OTHER_CAUSES) or not _has_lost_account(request):
            return None
        return defaults.page_not_found(request, Http404())


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Django's own answer, unless the view succeeded and then found its session gone with the account."""
    if isinstance(exception, SessionInterrupted) and _has_lost_account(request):
        return defaults.page_not_found(request, Http404())
    return defaults.bad_request(request, exception)


def _has_lost_account(request: HttpRequest) -> bool:
    user = request.user
    return isinstance(user, User) and not User.objects.filter(id=user.id, is_active=True).exists()
