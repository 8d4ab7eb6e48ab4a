"""Signing in by a link, or by a mailed code."""

from functools import wraps
from http import HTTPStatus
from typing import Any

from allauth.account import views as allauth
from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from accounts import doors
from accounts.access import View, not_for_members
from accounts.keys import selectors, services, sessions
from accounts.keys.forms import LinkForm
from common.errors import RefusedError
from common.http import SeeOther, redirect_to_next, wants_fragment


@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters()
@never_cache
def enter(request: HttpRequest) -> HttpResponse:
    """The page's script posts the link, and is told only whose it is. Signing in takes the button."""
    form = LinkForm(request.POST if request.method == "POST" else None)
    link = None
    if form.is_valid():
        try:
            link = selectors.link_for(form.cleaned_data["link"], timezone.now())
            if not wants_fragment(request) and _is_safe_to_switch(request, link.user_id):
                return _sign_in(request, form.cleaned_data["link"])
        except RefusedError as refusal:
            link = None
            form.add_error("link", str(refusal))
    template = "keys/door.html" if wants_fragment(request) else "keys/enter.html"
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
    return render(request, template, {"form": form, "link": link}, status=status)


def _is_safe_to_switch(request: HttpRequest, user_id: int) -> bool:
    """Someone who would lose the account that they are in must have seen the warning."""
    return request.user.pk == user_id or "warned" in request.POST or not selectors.has_no_way_back(request.user)


def _sign_in(request: HttpRequest, token: str) -> HttpResponse:
    link = services.use(token, timezone.now())
    sessions.sign_in(request, link)
    return redirect_to_next(request, reverse("keys:keep" if selectors.has_no_way_back(link.user) else "home"))


def _by_code(view: View) -> View:
    """For a site that sends mail. A guest is shown to allauth as a stranger, since it turns away anyone signed in."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not settings.MAIL_ENABLED:
            return SeeOther(doors.link(request, "account_login"))
        request.user = AnonymousUser()
        return view(request, *args, **kwargs)

    return not_for_members(guarded)


request_code = _by_code(allauth.RequestLoginCodeView.as_view(template_name="keys/request_code.html"))
confirm_code = _by_code(allauth.ConfirmLoginCodeView.as_view(template_name="keys/confirm_code.html"))
