"""Choosing a present, and the presents window."""

from http import HTTPStatus

from django.contrib import messages
from django.db.models import Q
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
from accounts.shop.catalogue import ItemKind
from accounts.shop.forms import GiftForm
from accounts.shop.models import Present
from accounts.shop.selectors import waiting_presents
from accounts.shop.services import presents as service
from accounts.shop.views.inventory import balance_context, shown_item
from common.errors import RefusedError
from common.http import SeeOther, refusals_as_messages
from common.paging import page_of

_SMALL_THINGS_FIRST = (ItemKind.TRINKET, *ItemKind)


@require_safe
@never_cache
@member_required
def presents(request: HttpRequest) -> HttpResponse:
    user = member(request)
    waiting = waiting_presents(user, timezone.now())
    others = Present.objects.filter(Q(giver=user) | Q(receiver=user)).exclude(id__in=waiting)
    pages = {
        name: page_of(request, rows.select_related("copy__item", "giver", "receiver").order_by("-id"), name)
        for name, rows in (("waiting", waiting), ("history", others))
    }
    return render(request, "shop/presents.html", pages)


@require_POST
@member_required
def answer(request: HttpRequest, present_id: int) -> HttpResponse:
    is_accepted = "accept" in request.POST
    with refusals_as_messages(request):
        try:
            present = (service.accept if is_accepted else service.decline)(member(request), present_id, timezone.now())
        except Present.DoesNotExist:
            raise Http404 from None
        message = _("“%(item)s” is yours, and you are using it.") if is_accepted else _("It has gone back to %(name)s.")
        messages.success(request, message % {"item": present.copy.item, "name": present.giver.username})
    return SeeOther(reverse("shop:presents"))


@require_safe
@never_cache
@member_required
def choose(request: HttpRequest, name: str) -> HttpResponse:
    receiver, items = player_named(name), display.everything(request.user)
    with refusals_as_messages(request):
        check_contact(member(request), receiver, timezone.now())
        context = {
            "receiver": receiver,
            "spare": [shown for shown in items if shown.spare],
            "shelves": display.shelves((shown for shown in items if shown.item.is_for_sale), _SMALL_THINGS_FIRST),
        }
        return render(request, "shop/choose.html", context | balance_context(request))
    return SeeOther(receiver.get_absolute_url())


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@member_required
def give(request: HttpRequest, name: str, key: str) -> HttpResponse:
    receiver, shown = player_named(name), shown_item(request, key)
    form = GiftForm(request.POST) if request.method == "POST" else GiftForm(initial={"back": request.GET.get("back")})
    if form.is_valid():
        try:
            service.give(member(request), receiver, form.gift(shown.item), timezone.now())
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
        else:
            messages.success(request, _("Your present is on its way to %(name)s.") % {"name": receiver.username})
            return SeeOther(reverse("shop:presents"))
    context = {"receiver": receiver, "shown": shown, "form": form, "days": service.LIFETIME.days}
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
    return render(request, "shop/give.html", context | balance_context(request), status=status)
