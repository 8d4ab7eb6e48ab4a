"""Resigning a game, and playing it again."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from common.errors import RefusedError
from common.http import SeeOther
from games.access import own_game, player
from games.play.company import Company
from games.play.services import finishing, starting


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def resign(request: HttpRequest, game_id: UUID) -> HttpResponse:
    stored, seat = own_game(request, game_id)
    game = stored.game
    if request.method == "POST":
        finishing.resign(game_id, player(request), timezone.now())
    elif seat.is_person and not game.is_over:
        context = {
            "game": game,
            "partner_plays_on": len(stored.people(seat.side)) > 1,
            "can_call_off": Company(stored, seat, timezone.now()).can_call_off,
        }
        return render(request, "games/resign.html", context)
    return SeeOther(game.get_absolute_url())


@require_POST
def rematch(request: HttpRequest, game_id: UUID) -> HttpResponse:
    stored, _seat = own_game(request, game_id)
    game = stored.game
    try:
        game = starting.rematch(game_id, player(request), timezone.now(), request.POST.get("cut", ""))
    except RefusedError as refusal:
        messages.error(request, str(refusal))
    return SeeOther(game.get_absolute_url())
