"""A player's notification settings, their push devices, and unsubscribing."""

from http import HTTPStatus

from django.contrib import messages
from django.core.signing import BadSignature
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.access import member, member_required
from accounts.inbox import mail, push, services
from accounts.inbox.forms import PreferencesForm, SubscriptionForm
from accounts.inbox.models import Preferences
from accounts.models import User
from common.http import SeeOther


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@member_required
def notification_settings(request: HttpRequest) -> HttpResponse:
    user = member(request)
    form = PreferencesForm(request.POST if request.method == "POST" else None, instance=Preferences.of(user))
    if form.is_valid():
        form.save()
        services.recheck_held_notices(user.id, timezone.now())
        messages.success(request, _("Your notification settings are saved."))
        return SeeOther(request.path)
    context = {
        "form": form,
        "address": mail.confirmed_address(user),
        "devices": user.subscriptions.working().count(),
        "has_lost_devices": user.subscriptions.filter(is_lost=True).exists(),
    }
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
    return render(request, "inbox/settings.html", context, status=status)


@require_safe
@never_cache
@member_required
def devices(request: HttpRequest) -> HttpResponse:
    """What a browser needs in order to subscribe, and to tell whether its subscription still works."""
    subscriptions = list(member(request).subscriptions.all())
    return JsonResponse(
        {
            "worker": reverse("service-worker"),
            "key": push.public_key(),
            "token": get_token(request),
            "working": [each.endpoint for each in subscriptions if not each.is_lost],
            "lost": [each.endpoint for each in subscriptions if each.is_lost],
        }
    )


@require_POST
@member_required
def subscribe(request: HttpRequest) -> HttpResponse:
    form = SubscriptionForm(request.POST)
    if not form.is_valid():
        reason = " ".join(str(error) for errors in form.errors.values() for error in errors)
        return HttpResponse(reason, content_type="text/plain", status=HTTPStatus.UNPROCESSABLE_ENTITY)
    push.subscribe(member(request), **form.cleaned_data)
    if not form.cleaned_data["former"]:
        messages.success(request, _("This device will now get notifications."))
    return HttpResponse(status=HTTPStatus.NO_CONTENT)


@require_POST
@member_required
def forget_devices(request: HttpRequest) -> HttpResponse:
    member(request).subscriptions.all().delete()
    messages.success(request, _("No device gets notifications now."))
    return SeeOther(reverse("inbox:settings"))


@require_http_methods(["GET", "HEAD", "POST"])
@csrf_exempt  # Mail programs post here with no cookie. The signed address is the proof.
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    """Stop a player's mail. A GET only asks for confirmation, because mail scanners follow links."""
    try:
        user = get_object_or_404(User, id=mail.unsubscribe_signer().unsign(token), is_active=True)
    except BadSignature:
        raise Http404 from None
    if request.method == "POST":
        services.unsubscribe(user.id)
    return render(request, "inbox/unsubscribe.html", {"is_done": request.method == "POST"})
