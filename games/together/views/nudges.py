"""Nudging the player whose turn it is."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.access import member, member_required
from common.errors import RefusedError
from common.fields import whole_number_in
from common.http import SeeOther, link_to
from games.access import own_game
from games.play.company import Company
from games.together.display import NudgePage
from games.together.services import nudges


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@member_required
def nudge(request: HttpRequest, game_id: UUID) -> HttpResponse:
    stored, seat = own_game(request, game_id)
    table = stored.game.get_absolute_url()
    now = timezone.now()
    if request.method == "POST":
        try:
            nudges.nudge(game_id, member(request), whole_number_in(request.POST, "turn"), now)
        except RefusedError as refusal:
            messages.info(request, str(refusal))
            return SeeOther(table)
        return SeeOther(request.path)
    mover = stored.mover.user if stored.mover else None
    if mover is None or not Company(stored, seat, now).is_waiting_for_person:
        is_own_turn = stored.mover == seat and seat.is_person
        messages.info(request, _("It is your own turn.") if is_own_turn else _("Nobody can be nudged just now."))
        return SeeOther(table)
    page = NudgePage.of(stored, seat, mover, link_to(request, table), now)
    return render(request, "together/nudge.html", {"game": stored.game, "page": page})
