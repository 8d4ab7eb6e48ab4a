"""Keeping one's place: the offer, the personal link, the first password, and signing out."""

from datetime import timedelta

from allauth.account import views as allauth
from allauth.account.adapter import get_adapter
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.access import member, member_required
from accounts.keys import selectors, services, sessions, tokens
from common.http import SeeOther, link_to, redirect_to_next, refusals_as_messages
from common.origins import is_only_local

# A new link is kept in the browser for a while, so that its page survives a reload or a trip to the chat app.
_NEW_LINK_COOKIE = "new_link"
_NEW_LINK_SHOWN_FOR = timedelta(minutes=15)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@member_required
def keep(request: HttpRequest) -> HttpResponse:
    """The offer in full. A POST is its “Not now”."""
    onward = redirect_to_next(request, reverse("home"))
    if request.method == "POST":
        sessions.put_off_offer(request)
        return onward
    user = member(request)
    context = {"next_page": onward.url, "offers_link": selectors.may_have_link(user)}
    return render(request, "keys/keep.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@member_required
def personal_link(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _change_link(request)
    user = member(request)
    link = selectors.personal_link_of(user)
    token = request.COOKIES.get(_NEW_LINK_COOKIE, "")
    is_new = link is not None and link.digest == tokens.digest_of(token)
    address = link_to(request, tokens.path_of(token)) if is_new else ""
    context = {
        "link": link,
        "address": address,
        "is_local": is_only_local(address),
        "offers_link": selectors.may_have_link(user),
        "next_page": redirect_to_next(request, reverse("home")).url,
    }
    return render(request, "keys/link.html", context)


def _change_link(request: HttpRequest) -> HttpResponse:
    user = member(request)
    response = SeeOther(request.get_full_path())
    if "remove" in request.POST:
        sessions.untie(request)
        services.remove_personal_link(user)
        messages.success(request, _("Your personal link is turned off."))
        return response
    with refusals_as_messages(request):
        if token := services.issue_personal_link(user, timezone.now(), replace="replace" in request.POST):
            sessions.untie(request)
            response.set_cookie(
                _NEW_LINK_COOKIE,
                token,
                max_age=_NEW_LINK_SHOWN_FOR,
                path=request.path,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
    return response


@member_required
def sign_out(request: HttpRequest) -> HttpResponseBase:
    """Someone with no way back must have seen the warning, which a page opened earlier may not have had."""
    if request.method == "POST" and "warned" not in request.POST and selectors.has_no_way_back(request.user):
        return SeeOther(request.get_full_path())
    response: HttpResponseBase = allauth.logout(request)
    return response


set_password = member_required(allauth.PasswordSetView.as_view(template_name="keys/set_password.html"))


@member_required
def reauthenticate(request: HttpRequest) -> HttpResponseBase:
    """allauth refuses an account that has nothing to be asked for. It is sent on its way instead."""
    if not get_adapter(request).get_reauthentication_methods(request.user):
        return redirect_to_next(request, reverse("account"))
    response: HttpResponseBase = allauth.reauthenticate(request)
    return response
