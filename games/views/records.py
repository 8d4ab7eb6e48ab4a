"""Finished deals, to look at and to download."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.display.table import TablePage
from games.store import records_of
from games.views.access import visible_game


@require_safe
@never_cache
def record(request: HttpRequest, game_id: UUID) -> HttpResponse:
    if not (records := records_of(visible_game(request, game_id)[0].game)):
        raise Http404
    return JsonResponse(records, safe=False)


@require_safe
def finished_deal(request: HttpRequest, game_id: UUID, number: int) -> HttpResponse:
    stored, seat = visible_game(request, game_id)
    deal = next((deal for deal in stored.deals if deal.number == number and deal.ending), None)
    if deal is None:
        raise Http404
    return render(request, "games/deal.html", {"table": TablePage.of_finished_deal(stored, seat, deal)})
