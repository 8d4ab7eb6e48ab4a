"""A player's own settings, vacation and data."""

from hashlib import blake2s
from http import HTTPStatus

from django import forms
from django.conf import settings
from django.contrib import auth, messages
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts import vacations
from accounts.access import member, member_required
from accounts.forms import DeleteAccountForm, TimeZoneForm
from accounts.inbox.services import recheck_held_notices
from accounts.keys.forms import ConfirmByNameForm
from accounts.models import User
from buraco_site import personal_data
from common.errors import RefusedError
from common.fields import WholeNumberField
from common.http import SeeOther
from games.clocks.services import vacation as vacation_service
from moderation.selectors import is_last_host
from moderation.services.site import LAST_HOST

_DOUBLE_TAP_SECONDS = 60


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@member_required
def account(request: HttpRequest) -> HttpResponse:
    user = member(request)
    now = timezone.now()
    form = TimeZoneForm(user, request.POST if request.method == "POST" else None)
    if form.is_valid():
        user.time_zone = form.cleaned_data["time_zone"]
        user.save(update_fields=["time_zone"])
        recheck_held_notices(user.id, now)
        messages.success(request, _("Your time zone is saved."))
        return SeeOther(request.path)
    context = {
        "form": form,
        "away_until": user.away_until(now),
        "days_a_year": vacations.DAYS_A_YEAR,
        "vacation_days": range(1, vacations.days_left(user, now) + 1),
    }
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
    return render(request, "settings/account.html", context, status=status)


@require_POST
@member_required
def vacation(request: HttpRequest) -> HttpResponse:
    try:
        if "end" in request.POST:
            vacation_service.end(member(request), timezone.now())
            messages.success(request, _("Welcome back. Your clocks are running again."))
        else:
            vacation_service.begin(member(request), WholeNumberField().clean(request.POST.get("days")), timezone.now())
            messages.success(request, _("Your day clocks are paused. Enjoy your time away."))
    except forms.ValidationError:
        messages.error(request, _("Choose how many days you will be away."))
    except RefusedError as refusal:
        messages.error(request, str(refusal))
    return SeeOther(reverse("account"))


@require_safe
@never_cache
@member_required
def export(request: HttpRequest) -> HttpResponse:
    headers = {"Content-Disposition": 'attachment; filename="buraco-my-data.json"'}
    return JsonResponse(personal_data.export(member(request)), json_dumps_params={"indent": 1}, headers=headers)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def delete(request: HttpRequest) -> HttpResponseBase:
    """A second tap may come once the first has signed the browser out, and its answer is the one that is shown."""
    if request.method == "POST" and _has_just_deleted(request):
        return _say_deleted(request)
    return _confirm_and_delete(request)


@member_required
def _confirm_and_delete(request: HttpRequest) -> HttpResponse:
    user = member(request)
    confirmation = DeleteAccountForm if user.has_usable_password() else ConfirmByNameForm
    form = confirmation(user, request.POST if request.method == "POST" else None)
    if form.is_valid():
        cache.set(_deletion_key(request), user.id, _DOUBLE_TAP_SECONDS)
        try:
            personal_data.delete_account(user, timezone.now())
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
        else:
            return _say_deleted(request)
    context = {"form": form, "obstacle": LAST_HOST if is_last_host(user) else ""}
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
    return render(request, "settings/delete.html", context, status=status)


def _has_just_deleted(request: HttpRequest) -> bool:
    return User.objects.filter(id=cache.get(_deletion_key(request)), is_active=False).exists()


def _deletion_key(request: HttpRequest) -> str:
    """Made from the cookie, which both taps carry even though its session has ended."""
    cookie = request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")
    return f"deletion/{blake2s(cookie.encode(errors='replace')).hexdigest()}"


def _say_deleted(request: HttpRequest) -> HttpResponse:
    auth.logout(request)
    messages.success(request, _("Your account has been deleted."))
    return SeeOther(reverse("home"))
