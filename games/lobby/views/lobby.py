"""The lobby's page, and its Play now button."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.access import is_member, member, member_required
from accounts.wallet.selectors import balance_of
from common.errors import RefusedError
from common.http import SeeOther
from common.paging import page_of
from games.lobby.display.lobby import WatchedGame
from games.lobby.display.tables import offered
from games.lobby.forms import FilterForm, PlayNowForm
from games.lobby.selectors import listed_tables, without_deserted
from games.lobby.services import seating
from games.lobby.views.waiting_room import address_of
from games.rule_sets.forms import RESUMED
from games.rule_sets.services import remember
from games.selectors import games_to_watch


@require_safe
@never_cache
def lobby(request: HttpRequest) -> HttpResponse:
    held = request.GET if RESUMED in request.GET else None
    return _show_lobby(request, PlayNowForm.like(request.session.get("play_now", {}), request.user, held))


@require_http_methods(["GET", "HEAD", "POST"])
@member_required
def play_now(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return SeeOther(reverse("lobby:lobby"))
    form = PlayNowForm(request.POST, user=request.user)
    if form.is_valid():
        bet = form.cleaned_data["bet"]
        clock = form.cleaned_data["clock"]
        chosen = form.cleaned_data["mode"]
        key = form.cleaned_data["key"]
        cut = request.POST.get("cut", "")
        try:
            table = seating.play_now(member(request), bet, clock, timezone.now(), key=key, cut=cut, chosen=chosen)
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
        else:
            request.session["play_now"] = form.settings_to_keep()
            if chosen:
                remember(member(request), chosen)
            return SeeOther(address_of(table))
    return _show_lobby(request, form, HTTPStatus.UNPROCESSABLE_ENTITY)


def _show_lobby(request: HttpRequest, form: PlayNowForm, status: int = HTTPStatus.OK) -> HttpResponse:
    now = timezone.now()
    # Back from Our own rules, the query is what Play now held, and its names are also those of the filters.
    is_resumed = RESUMED in request.GET
    filters = FilterForm(QueryDict() if is_resumed else request.GET)
    tables = page_of(request, filters.apply(without_deserted(listed_tables(), request.user.pk, now)))
    games = page_of(request, filters.apply(games_to_watch()), "games_page")
    balance = balance_of(member(request)) if is_member(request) else None
    free_coins = balance.free if balance else 0
    context = {
        "form": form,
        "filters": filters,
        "is_filtered": filters.has_changed(),
        "balance": balance,
        "tables_page": tables,
        "tables": offered(tables, request.user.pk, now, free_coins),
        "games_page": games,
        "games": [WatchedGame.of(game) for game in games],
    }
    return render(request, "lobby/lobby.html", context, status=status)
