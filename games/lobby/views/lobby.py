"""The lobby, and the two ways to a new table."""

from http import HTTPStatus

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.access import SeeOther, is_member, member, member_required
from accounts.wallet.services import balance_of
from games.display.listing import WatchedGame, games_to_watch
from games.lobby import durations
from games.lobby.display import ShownTable, open_tables
from games.lobby.forms import FilterForm, PlayNowForm, TableForm
from games.lobby.services import seating
from games.lobby.views.room import address_of
from games.services.errors import RefusedError

_PAGE_SIZE = 20


@require_safe
@never_cache
def lobby(request: HttpRequest) -> HttpResponse:
    return _show_lobby(request, PlayNowForm(initial=request.session.get("play_now", {})))


@require_http_methods(["GET", "HEAD", "POST"])
@member_required
def play_now(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return SeeOther(reverse("lobby:lobby"))
    form = PlayNowForm(request.POST)
    if form.is_valid():
        bet, clock, key = (form.cleaned_data[name] for name in ("bet", "clock", "key"))
        try:
            table = seating.play_now(member(request), bet, clock, timezone.now(), key)
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
        else:
            request.session["play_now"] = {"bet": form["bet"].value(), "clock": clock}
            return SeeOther(address_of(table))
    return _show_lobby(request, form, HTTPStatus.UNPROCESSABLE_ENTITY)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@member_required
def new_table(request: HttpRequest) -> HttpResponse:
    form = TableForm(request.POST) if request.method == "POST" else TableForm()
    if form.is_valid():
        try:
            table = seating.open_table(
                member(request), form.table(), timezone.now(), seat=form.chosen_seat(), key=form.cleaned_data["key"]
            )
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
        else:
            return SeeOther(address_of(table))
    context = {"form": form, "balance": balance_of(member(request)), "expectation": _expectation(form)}
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
    return render(request, "lobby/new.html", context, status=status)


@require_safe
def expectation(request: HttpRequest) -> HttpResponse:
    """The form's estimate, again for the settings now chosen."""
    return render(request, "lobby/expectation.html", {"expectation": _expectation(TableForm(request.GET))})


def _expectation(form: TableForm) -> str:
    form = form if form.is_bound else TableForm({})
    names = ("mode", "players", "length", "clock")
    return "" if form.errors.keys() & names else durations.expectation(*(form.cleaned_data[name] for name in names))


def _show_lobby(request: HttpRequest, form: PlayNowForm, status: int = HTTPStatus.OK) -> HttpResponse:
    filters, now = FilterForm(request.GET), timezone.now()
    tables = Paginator(filters.apply(open_tables().filter(is_private=False)), _PAGE_SIZE).get_page(
        request.GET.get("page")
    )
    games = Paginator(filters.apply(games_to_watch()), _PAGE_SIZE).get_page(request.GET.get("games_page"))
    context = {
        "form": form,
        "filters": filters,
        "is_filtered": filters.has_changed(),
        "balance": balance_of(member(request)) if is_member(request) else None,
        "tables_page": tables,
        "tables": [ShownTable.of(table, request.user.pk, now) for table in tables],
        "games_page": games,
        "games": [WatchedGame.of(game) for game in games],
    }
    return render(request, "lobby/lobby.html", context, status=status)
