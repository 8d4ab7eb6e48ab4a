"""Keeps a suspended player, and one who has a warning to read, to the moderators' messages."""

from collections.abc import Callable
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone
from django_htmx.http import HttpResponseClientRedirect

from accounts.models import User
from common.http import SeeOther

_ALWAYS_OPEN = {
    *("moderation:messages", "moderation:appeal", "account_logout", "export", "delete-account", "rules", "language"),
    *("account_change_password", "account_reset_password_from_key", "inbox:unsubscribe", "manifest", "service-worker"),
}


class RestrictionMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_view(self, request: HttpRequest, *_view: Any) -> HttpResponse | None:
        user, is_reading = request.user, request.method in ("GET", "HEAD")
        # A warning lets a move that is already on its way go through.
        if not (
            isinstance(user, User) and (user.is_suspended(timezone.now()) or (user.must_acknowledge and is_reading))
        ):
            return None
        if request.resolver_match and request.resolver_match.view_name in _ALWAYS_OPEN:
            # Such a page must not refresh its header, which would lead back here and wipe what is being typed.
            request.is_restricted = True  # type: ignore[attr-defined]
            return None
        if getattr(request, "htmx", False):
            return HttpResponseClientRedirect(reverse("moderation:messages"), status=200 if is_reading else 403)
        if not is_reading:
            raise PermissionDenied
        return SeeOther(reverse("moderation:messages"))
