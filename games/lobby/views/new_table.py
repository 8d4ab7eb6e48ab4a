"""The form for a table's settings."""

from collections.abc import Callable
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.access import is_member, member, member_required
from accounts.models import User
from accounts.wallet.selectors import balance_of
from common.errors import RefusedError
from common.http import SeeOther
from games.lobby import durations
from games.lobby.forms import TableForm
from games.lobby.models import Table
from games.lobby.services import seating
from games.lobby.views.waiting_room import address_of
from games.rule_sets.services import remember


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@member_required
def new_table(request: HttpRequest) -> HttpResponse:
    def open_it(form: TableForm) -> Table:
        key = form.cleaned_data["key"]
        return seating.open_table(member(request), form.table(), timezone.now(), seat=form.chosen_seat(), key=key)

    return table_form(request, open_it)


def table_form(request: HttpRequest, open_it: Callable[[TableForm], Table], rival: User | None = None) -> HttpResponse:
    """Show the form, or pass a valid one to `open_it`. A challenge uses the same form, and names its rival."""
    balance = balance_of(member(request))
    if request.method == "POST":
        form = TableForm(request.POST, user=request.user, is_challenge=rival is not None)
    else:
        last = request.session.get("last_table", {})
        form = TableForm.like(last, balance.free, user=request.user, query=request.GET, is_challenge=rival is not None)
    if form.is_valid():
        try:
            table = open_it(form)
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
        else:
            request.session["last_table"] = form.settings_to_keep()
            remember(member(request), form.chosen_rules)
            return SeeOther(address_of(table))
    players = [member(request), rival] if rival else [member(request)]
    context = {"form": form, "rival": rival, "balance": balance, "expectation": _expectation(form, players)}
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
    return render(request, "lobby/new.html", context, status=status)


@require_safe
def expectation(request: HttpRequest) -> HttpResponse:
    """The estimate of the game's length, which the form fetches again whenever a setting changes."""
    players = []
    if is_member(request):
        rival = User.objects.named(request.GET.get("rival", ""))
        players = [member(request), rival] if rival else [member(request)]
    return render(request, "lobby/expectation.html", {"expectation": _expectation(TableForm(request.GET), players)})


def _expectation(form: TableForm, players: list[User]) -> str:
    if not form.is_bound:
        form = TableForm(form.initial)  # A field that is left out takes its default.
    needed = ("mode", "players", "length", "clock")
    if any(name in form.errors for name in (*needed, "target")):
        return ""
    chosen, size, length, clock = (form.cleaned_data[name] for name in needed)
    return durations.expectation(chosen.mode.key, size, length, clock, players)
