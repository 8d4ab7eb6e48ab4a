"""The page for the hall's projector, which needs no account."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from common.http import link_to
from tournaments.display.projector import Screen
from tournaments.views.page import page_for


@require_safe
@never_cache
def projector(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    page = page_for(request, tournament_id)
    tournament = page.tournament
    context = {
        "tournament": tournament,
        "page": page,
        "screen": Screen(tournament, page.board, page.now),
        "link": link_to(request, tournament.get_absolute_url()),
    }
    return render(request, "tournaments/projector.html", context)
