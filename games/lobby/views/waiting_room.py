"""The waiting room: a table's page and its buttons, until the game starts."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from http import HTTPStatus
from uuid import UUID

from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.templatetags.static import static
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from accounts.access import is_member, member, member_required
from accounts.models import User
from accounts.wallet.selectors import balance_of
from accounts.wallet.services import top_up_level
from common.errors import RefusedError
from common.http import SeeOther, link_to, wants_fragment
from games.lobby import links
from games.lobby.display.sharing import SharedInvitation
from games.lobby.display.tables import ShownTable
from games.lobby.display.waiting_room import WaitingRoom, farewell
from games.lobby.forms import SeatForm
from games.lobby.models import Table
from games.lobby.selectors import with_people
from games.lobby.services import arrivals, readiness, seating

# A service that changes a table on behalf of a player.
TableAction = Callable[[UUID, User, datetime], Table]


def address_of(table: Table) -> str:
    """The game's page once it has started, and until then the table's."""
    return table.game.get_absolute_url() if table.game else table.get_absolute_url()


@require_safe
@never_cache
def room(request: HttpRequest, table_id: UUID) -> HttpResponse:
    table = _table_or_404(table_id)
    if _may_see_game(request, table):
        if wants_fragment(request):
            return HttpResponseClientRedirect(address_of(table))
        return SeeOther(address_of(table))
    if is_member(request):
        readiness.still_here(table, member(request), timezone.now())
    return _show(request, table)


@require_POST
@member_required
def join(request: HttpRequest, table_id: UUID) -> HttpResponse:
    form = SeatForm(request.POST)
    if not form.is_valid():
        return refuse(request, table_id, _("There is no such seat."))
    chair = {"seat": form.cleaned_data["seat"], "cut": request.POST.get("cut", "")}
    if "is_ready" in request.POST:
        return take_step(request, table_id, partial(arrivals.join_ready, **chair))
    return take_step(request, table_id, partial(seating.join, **chair, may_start="only_to_wait" not in request.POST))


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
    messages.success(request, farewell(table))
    return SeeOther(reverse("lobby:lobby"))


@require_POST
@member_required
def answer(request: HttpRequest, table_id: UUID, step: TableAction) -> HttpResponse:
    """Handle a button that sends no data. The URL pattern supplies its service."""
    return take_step(request, table_id, step)


def take_step(request: HttpRequest, table_id: UUID, step: TableAction) -> HttpResponse:
    """Call the service and go to the table or its game. If the service refuses, show the table with the reason."""
    try:
        return SeeOther(address_of(step(table_id, member(request), timezone.now())))
    except Table.DoesNotExist:
        raise Http404 from None
    except RefusedError as refusal:
        return refuse(request, table_id, str(refusal))


def refuse(request: HttpRequest, table_id: UUID, refusal: str, **more: object) -> HttpResponse:
    """The table's page, with the reason. `more` goes to the template."""
    return _show(request, _table_or_404(table_id), HTTPStatus.UNPROCESSABLE_ENTITY, refusal=refusal, **more)


def invitation_path(request: HttpRequest, table_id: UUID) -> str:
    """The table's page, as an invitation from whomever the request names."""
    table = _table_or_404(table_id)
    return table.get_absolute_url() + links.query_for(table, links.inviter_in(request, table))


def _table_or_404(table_id: UUID) -> Table:
    return get_object_or_404(with_people(Table.objects.all()), id=table_id)


def _may_see_game(request: HttpRequest, table: Table) -> bool:
    if table.game is None:
        return False
    return table.game.is_public or any(place.user_id == request.user.pk for place in table.places.all())


def _show(request: HttpRequest, table: Table, status: int = HTTPStatus.OK, **more: object) -> HttpResponse:
    viewer = member(request) if is_member(request) else None
    free_coins = balance_of(viewer).free if viewer else max(settings.WELCOME_COINS, top_up_level())
    shown = ShownTable.of(table, request.user.pk, timezone.now(), free_coins)
    room = WaitingRoom(shown, viewer, links.inviter_in(request, table))
    link = link_to(request, room.path)
    context = {
        "table": table,
        "shown": shown,
        "room": room,
        "shared": SharedInvitation(table, link),
        "preview_picture": link_to(request, static("art/invitation.jpg")),
    }
    return render(request, "lobby/room.html", context | more, status=status)
