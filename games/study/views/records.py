"""Finished deals: their score sheets, their records, and the check of their shuffles."""

from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from buraco import rules
from common.http import SeeOther
from games import archive
from games.access import visible_game
from games.models import Deal, Seat
from games.play.display.table import TablePage
from games.store import StoredGame, pledge_of
from games.study.display.shuffle import ShufflePage


def open_deal(request: HttpRequest, game_id: UUID, number: int) -> tuple[StoredGame, Seat | None, Deal]:
    """The game, the visitor's seat, and a finished deal whose cards they may all see. Any other deal is a 404."""
    stored, seat = visible_game(request, game_id)
    deal = next((deal for deal in stored.deals if deal.number == number and deal.ending), None)
    if deal is None:
        raise Http404
    if archive.is_sealed(stored.game, timezone.now()):
        messages.info(request, archive.why_sealed(stored.game))
        raise Http404
    return stored, seat, deal


@require_safe
@never_cache
def record(request: HttpRequest, game_id: UUID) -> HttpResponse:
    stored, _seat = visible_game(request, game_id)
    try:
        records = archive.records_of(stored.game, timezone.now())
    except rules.RecordError as error:
        messages.error(request, str(error))
        return SeeOther(stored.game.get_absolute_url())
    if not records:
        raise Http404
    return JsonResponse(records, safe=False)


@require_safe
def finished_deal(request: HttpRequest, game_id: UUID, number: int) -> HttpResponse:
    stored, seat, deal = open_deal(request, game_id, number)
    return render(request, "games/deal.html", {"table": TablePage.of_finished_deal(stored, seat, deal)})


@require_safe
@never_cache
def shuffle(request: HttpRequest, game_id: UUID) -> HttpResponse:
    stored, _seat = visible_game(request, game_id)
    pledge = pledge_of(stored.game)
    if pledge is None:
        raise Http404
    context = {"game": stored.game, "shown": ShufflePage.of(stored, pledge, timezone.now())}
    return render(request, "study/shuffle.html", context)
