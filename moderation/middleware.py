"""Sends a suspended player, or one who has a warning to acknowledge, to the moderators' messages."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone
from django_htmx.http import HttpResponseClientRedirect

from accounts.models import User
from common.http import SeeOther, wants_fragment

_ALWAYS_OPEN = {
    "account_change_password",
    "account_logout",
    "account_reset_password_from_key",
    "account_set_password",
    "delete-account",
    "export",
    "inbox:unsubscribe",
    "keys:keep",
    "keys:link",
    "language",
    "manifest",
    "moderation:appeal",
    "moderation:messages",
    "rules",
    "service-worker",
    "too-large",
}


class RestrictionMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_view(self, request: HttpRequest, *_view: Any) -> HttpResponse | None:
        is_reading = request.method in ("GET", "HEAD")
        if not _is_restricted(request.user, is_reading=is_reading):
            return None
        if request.resolver_match and request.resolver_match.view_name in _ALWAYS_OPEN:
            # Such a page must not refresh its header, which would lead back here and wipe what is being typed.
            request.is_restricted = True  # type: ignore[attr-defined]
            return None
        if wants_fragment(request):
            status = HTTPStatus.OK if is_reading else HTTPStatus.FORBIDDEN
            return HttpResponseClientRedirect(reverse("moderation:messages"), status=status)
        if not is_reading:
            raise PermissionDenied
        return SeeOther(reverse("moderation:messages"))


def _is_restricted(user: object, *, is_reading: bool) -> bool:
    if not isinstance(user, User):
        return False
    if user.is_suspended(timezone.now()):
        return True
    return user.must_acknowledge and is_reading  # A warning lets a move that is already on its way go through.
