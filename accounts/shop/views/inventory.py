"""The shop, and what a player owns."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.access import is_member, member, member_required
from accounts.shop import display
from accounts.shop.forms import BuyForm
from accounts.shop.models import Item
from accounts.shop.services import inventory as service
from accounts.wallet.selectors import balance_of
from common.errors import RefusedError
from common.http import SeeOther, redirect_back, refusals_as_messages


@require_safe
@never_cache
def shop(request: HttpRequest) -> HttpResponse:
    shelves = display.shop_shelves(request.user)
    return render(request, "shop/shop.html", {"shelves": shelves, **balance_context(request)})


@require_safe
@never_cache
def item(request: HttpRequest, key: str) -> HttpResponse:
    return render(request, "shop/item.html", {"shown": shown_item(request, key), **balance_context(request)})


@require_POST
@member_required
def buy(request: HttpRequest, key: str) -> HttpResponse:
    wanted = get_object_or_404(Item, key=key)
    form = BuyForm(request.POST)
    with refusals_as_messages(request):
        if not form.is_valid():
            raise RefusedError(_("The request did not say which price was agreed, so nothing was bought."))
        service.buy(member(request), wanted, form.cleaned_data["price"], timezone.now())
        messages.success(request, _("“%(item)s” is yours, and you are using it.") % {"item": wanted})
        return SeeOther(reverse("shop:stuff"))
    return SeeOther(wanted.get_absolute_url())


@require_safe
@never_cache
@member_required
def inventory(request: HttpRequest) -> HttpResponse:
    inventory = display.inventory_of(member(request))
    return render(request, "shop/inventory.html", {"inventory": inventory, **balance_context(request)})


@require_POST
@member_required
def use(request: HttpRequest, key: str) -> HttpResponse:
    chosen = get_object_or_404(Item, key=key)
    with refusals_as_messages(request):
        if "unequip" in request.POST:
            service.unequip(member(request), chosen)
        else:
            service.equip(member(request), chosen)
    return redirect_back(request, reverse("shop:stuff"))


def shown_item(request: HttpRequest, key: str) -> display.ShownItem:
    for shown in display.all_items(request.user):
        if shown.item.key == key:
            return shown
    raise Http404


def balance_context(request: HttpRequest) -> dict[str, object]:
    return {"balance": balance_of(member(request)) if is_member(request) else None}
