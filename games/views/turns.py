"""The turns that wait for the visitor, on every page."""

from functools import cache

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.access import SeeOther, is_member, member, member_required
from games.display.listing import waiting_turns


def context(request: HttpRequest) -> dict[str, object]:
    """A context processor. The count is a function, so that only templates that show it pay for it."""

    @cache
    def turns_waiting() -> int:
        return waiting_turns(member(request)).count() if hasattr(request, "user") and is_member(request) else 0

    return {"turns_waiting": turns_waiting}


@require_safe
@never_cache
def count(request: HttpRequest) -> HttpResponse:
    return render(request, "parts/turns.html", {"here": request.GET.get("here", "")})


@require_safe
@never_cache
@member_required
def next_game(request: HttpRequest) -> HttpResponse:
    """The most urgent game other than the one that the player is leaving, if there is another."""
    games = sorted(waiting_turns(member(request))[:2], key=lambda game: str(game.id) == request.GET.get("after"))
    return SeeOther(games[0].get_absolute_url() if games else reverse("home"))
