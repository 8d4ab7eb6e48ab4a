"""The table's one offer, which an open page fetches apart from the table."""

from http import HTTPStatus
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.access import own_game
from games.play.offers import first_offer, is_settled


@require_safe
@never_cache
def offer(request: HttpRequest, game_id: UUID) -> HttpResponse:
    stored, seat = own_game(request, game_id)
    found = first_offer(request, stored, seat)
    shown = found.key if found else ""
    if not found and is_settled(stored, seat):
        shown = "settled"
    if request.GET.get("shown") == shown:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return render(request, "games/table/offer.html", {"offer": found, "game_id": game_id, "shown": shown})
