"""Choosing a present, and the presents window."""

from http import HTTPStatus

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.access import member, member_required, player_named
from accounts.friends.services.friendships import check_contact
from accounts.shop import display
from accounts.shop.forms import GiftForm
from accounts.shop.models import Present
from accounts.shop.selectors import newest_first, past_presents, waiting_presents
from accounts.shop.services import presents as service
from accounts.shop.views.inventory import balance_context, shown_item
from common.errors import RefusedError
from common.http import SeeOther, redirect_to_next, refusals_as_messages
from common.paging import page_of


@require_safe
@never_cache
@member_required
def presents(request: HttpRequest) -> HttpResponse:
    user = member(request)
    now = timezone.now()
    waiting = page_of(request, newest_first(waiting_presents(user, now)), "waiting")
    history = page_of(request, newest_first(past_presents(user, now)), "history")
    context = {
        "waiting_page": waiting,
        "waiting": [display.ShownPresent(present, user) for present in waiting],
        "history_page": history,
        "history": [display.ShownPresent(present, user) for present in history],
    }
    return render(request, "shop/presents.html", context)


@require_POST
@member_required
def answer(request: HttpRequest, present_id: int) -> HttpResponse:
    with refusals_as_messages(request):
        try:
            if "accept" in request.POST:
                present = service.accept(member(request), present_id, timezone.now())
                message = _("“%(item)s” is yours, and you are using it.")
            else:
                present = service.decline(member(request), present_id, timezone.now())
                message = _("It has gone back to %(name)s.")
        except Present.DoesNotExist:
            raise Http404 from None
        messages.success(request, message % {"item": present.copy.item, "name": present.giver.display_name})
    return SeeOther(reverse("shop:presents"))


@require_safe
@never_cache
@member_required
def choose(request: HttpRequest, name: str) -> HttpResponse:
    receiver = player_named(name)
    with refusals_as_messages(request):
        check_contact(member(request), receiver, timezone.now())
        choices = display.PresentChoices(display.all_items(request.user), receiver, request.GET.urlencode())
        context = {"receiver": receiver, "choices": choices}
        return render(request, "shop/choose.html", context | balance_context(request))
    return redirect_to_next(request, receiver.get_absolute_url())


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@member_required
def give(request: HttpRequest, name: str, key: str) -> HttpResponse:
    receiver = player_named(name)
    shown = shown_item(request, key)
    form = GiftForm(request.POST) if request.method == "POST" else GiftForm(initial={"back": request.GET.get("back")})
    if form.is_valid():
        try:
            service.give(member(request), receiver, form.gift(shown.item), timezone.now())
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
        else:
            messages.success(request, _("Your present is on its way to %(name)s.") % {"name": receiver.username})
            return redirect_to_next(request, reverse("shop:presents"))
    context = {"receiver": receiver, "shown": shown, "form": form, "days": service.LIFETIME.days}
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
    return render(request, "shop/give.html", context | balance_context(request), status=status)
