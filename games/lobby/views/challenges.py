"""Challenging a player, and inviting a friend to a seat."""

from functools import partial
from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts.access import member, member_required, player_named
from accounts.friends.selectors import with_presence
from accounts.friends.services.friendships import check_contact
from common.errors import RefusedError
from common.http import SeeOther, refusals_as_messages
from common.paging import page_of
from games.errors import NotSeatedError
from games.lobby.forms import SeatForm, TableForm
from games.lobby.models import Table
from games.lobby.selectors import friends_to_invite
from games.lobby.services import challenges, invitations
from games.lobby.views.new_table import table_form
from games.lobby.views.waiting_room import address_of, take_step
from games.models import Game


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@member_required
def challenge(request: HttpRequest, name: str) -> HttpResponse:
    user = member(request)
    rival = player_named(name)

    def send(form: TableForm) -> Table:
        return challenges.challenge(user, rival, form.table(), timezone.now(), form.cleaned_data["key"])

    with refusals_as_messages(request):
        check_contact(user, rival, timezone.now())
        return table_form(request, send, rival=rival)
    return SeeOther(rival.get_absolute_url())


@require_POST
@member_required
def rematch(request: HttpRequest, game_id: UUID) -> HttpResponse:
    try:
        table = challenges.rematch(game_id, member(request), timezone.now(), request.POST.get("cut", ""))
        return SeeOther(address_of(table))
    except (Game.DoesNotExist, NotSeatedError):
        raise Http404 from None
    except RefusedError as refusal:
        messages.error(request, str(refusal))
        return SeeOther(reverse("games:table", args=[game_id]))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@member_required
def invite(request: HttpRequest, table_id: UUID) -> HttpResponse:
    user = member(request)
    table = get_object_or_404(Table, id=table_id, places__user=user)
    seat = SeatForm(request.POST or request.GET).number()
    if request.method == "POST":
        friend = player_named(request.POST.get("friend", ""))
        return take_step(
            request, table_id, lambda table_id, user, now: invitations.invite(table_id, user, friend, seat, now)
        )
    page = page_of(request, with_presence(user, friends_to_invite(user, table), timezone.now()))
    return render(request, "lobby/invite.html", {"table": table, "seat": seat, "page": page})


@require_POST
@member_required
def withdraw(request: HttpRequest, table_id: UUID) -> HttpResponse:
    return take_step(request, table_id, partial(invitations.withdraw, seat=SeatForm(request.POST).number()))
