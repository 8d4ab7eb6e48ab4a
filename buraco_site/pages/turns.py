"""What waits for the visitor, on every page: turns in games, and tables that need an answer."""

from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import SimpleLazyObject
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.access import SeeOther, is_member, member, member_required
from games.display.listing import waiting_turns
from games.lobby.display import tables_of


class Errand(NamedTuple):
    id: str
    path: str
    label: str
    is_table: bool = False


def errands(request: HttpRequest) -> list[Errand]:
    """Tables come first, since their other players may be waiting right now."""
    if not (hasattr(request, "user") and is_member(request)):
        return []
    tables = [
        Errand(str(shown.table.id), shown.table.get_absolute_url(), _("Ready?") if shown.mine else _("Rematch?"), True)
        for shown in tables_of(member(request), timezone.now())
        if shown.needs_my_answer or (shown.mine is None and shown.free_seats)
    ]
    games = waiting_turns(member(request)).only("id")
    return tables + [Errand(str(game.id), game.get_absolute_url(), _("Your turn")) for game in games]


def context(request: HttpRequest) -> dict[str, object]:
    """A context processor. It is lazy, so that only templates that show the errands pay for them."""
    return {"errands": SimpleLazyObject(lambda: errands(request))}


@require_safe
@never_cache
def count(request: HttpRequest) -> HttpResponse:
    return render(request, "parts/turns.html", {"here": request.GET.get("here", "")})


@require_safe
@never_cache
@member_required
def next_game(request: HttpRequest) -> HttpResponse:
    """The most urgent other than the one that the player is leaving, if there is another."""
    waiting = sorted(errands(request), key=lambda errand: errand.id == request.GET.get("after"))
    return SeeOther(waiting[0].path if waiting else reverse("home"))
