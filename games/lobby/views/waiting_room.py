"""One table, while it fills."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from http import HTTPStatus
from urllib.parse import urlsplit
from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from accounts.access import is_member, member, member_required
from accounts.models import User
from accounts.wallet.selectors import balance_of
from common.errors import RefusedError
from common.http import SeeOther, link_to, wants_fragment
from games.lobby.display import ShownTable
from games.lobby.forms import SeatForm
from games.lobby.models import Table
from games.lobby.selectors import with_people
from games.lobby.services import readiness, seating

Step = Callable[[UUID, User, datetime], Table]


def address_of(table: Table) -> str:
    return table.game.get_absolute_url() if table.game else table.get_absolute_url()


@require_safe
@never_cache
def room(request: HttpRequest, table_id: UUID) -> HttpResponse:
    table = get_object_or_404(with_people(Table.objects.all()), id=table_id)
    if table.game and (table.game.is_public or table.places.filter(user=request.user.pk or 0).exists()):
        return (HttpResponseClientRedirect if wants_fragment(request) else SeeOther)(address_of(table))
    if table.is_open and table.is_live and is_member(request):
        readiness.still_here(table, member(request), timezone.now())
    return _show(request, table)


@require_POST
@member_required
def join(request: HttpRequest, table_id: UUID) -> HttpResponse:
    form = SeatForm(request.POST)
    if not form.is_valid():
        return _refuse(request, table_id, _("There is no such seat."))
    return take_step(
        request, table_id, partial(seating.join, seat=form.cleaned_data["seat"], cut=request.POST.get("cut", ""))
    )


@require_POST
@member_required
def cut(request: HttpRequest, table_id: UUID) -> HttpResponse:
    return take_step(request, table_id, partial(seating.change_cut, cut=request.POST.get("cut", "")))


@require_POST
@member_required
def leave(request: HttpRequest, table_id: UUID) -> HttpResponse:
    get_object_or_404(Table, id=table_id)
    try:
        table = seating.leave(table_id, member(request), timezone.now())
    except RefusedError as refusal:
        messages.error(request, str(refusal))
        return SeeOther(reverse("lobby:table", args=[table_id]))
    if table.status == Table.Status.DROPPED:
        messages.success(request, _("The challenge is off, and your stake is back with you."))
    else:
        messages.success(request, _("You have left the table, and your stake is back with you."))
    return SeeOther(reverse("lobby:lobby"))


@require_POST
@member_required
def answer(request: HttpRequest, table_id: UUID, step: Step) -> HttpResponse:
    return take_step(request, table_id, step)


def take_step(request: HttpRequest, table_id: UUID, step: Step) -> HttpResponse:
    try:
        return SeeOther(address_of(step(table_id, member(request), timezone.now())))
    except Table.DoesNotExist:
        raise Http404 from None
    except RefusedError as refusal:
        return _refuse(request, table_id, str(refusal))


def _refuse(request: HttpRequest, table_id: UUID, refusal: str) -> HttpResponse:
    return _show(request, get_object_or_404(with_people(Table.objects.all()), id=table_id), refusal)


def _show(request: HttpRequest, table: Table, refusal: str = "") -> HttpResponse:
    path = table.get_absolute_url()
    link = link_to(request, path)
    context = {
        "table": table,
        "shown": ShownTable.of(table, request.user.pk, timezone.now()),
        "refusal": refusal,
        "link": link,
        "is_link_local": urlsplit(link).hostname in ("localhost", "127.0.0.1", "::1"),
        "balance": balance_of(member(request)) if is_member(request) else None,
    }
    status = HTTPStatus.UNPROCESSABLE_ENTITY if refusal else HTTPStatus.OK
    return render(request, "lobby/room.html", context, status=status)
