"""Requests that were under way as their account was deleted."""

from django.core.exceptions import PermissionDenied
from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse
from django.views.defaults import page_not_found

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
        if isinstance(exception, _OTHER_CAUSES) or not isinstance(request.user, User):
            return None
        if User.objects.filter(id=request.user.id, is_active=True).exists():
            return None
        return page_not_found(request, Http404())
