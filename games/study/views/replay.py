"""Stepping through a finished deal or an uploaded record, and playing a deal again."""

from http import HTTPStatus
from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.guests import player_for
from common.errors import RefusedError
from common.fields import whole_number_in
from common.http import SeeOther, refusals_as_messages
from games import archive
from games.models import Deal, Upload
from games.study.computer_turns import computer_turns
from games.study.display.replay import Player, ReplayPage, compass_names
from games.study.services import retries, uploads
from games.study.views.records import open_deal

# The side at the bottom of the screen, for a viewer who did not play.
_SPECTATORS_SIDE = 0


@require_safe
@never_cache
def replay(request: HttpRequest, game_id: UUID, number: int) -> HttpResponse:
    stored, seat, deal = open_deal(request, game_id, number)
    players = [Player.of(each) for each in stored.seats]
    near_side = seat.side if seat else _SPECTATORS_SIDE
    turn = whole_number_in(request.GET, "turn")
    ran_out_of_time = deal.ending == Deal.Ending.TIME
    page = ReplayPage(archive.record_of(deal), players, near_side, turn, ran_out_of_time, stored.game.rules_name)
    context = {
        "replay": page,
        "game": stored.game,
        "deal": deal,
        "seat": seat,
        "names_its_deal": stored.game.length > 1,
        "may_ask_why": page.turn in computer_turns(stored, deal, seat),
        "may_try": bool(page.next_to_play),
    }
    return render(request, "study/replay.html", context)


@require_POST
def play_again(request: HttpRequest, game_id: UUID, number: int) -> HttpResponse:
    _stored, _seat, deal = open_deal(request, game_id, number)
    with refusals_as_messages(request):
        if "move" in request.POST:
            game = retries.from_move(player_for(request), deal, whole_number_in(request.POST, "move"), timezone.now())
        else:
            game = retries.from_the_other_side(player_for(request), deal, timezone.now())
        return SeeOther(game.get_absolute_url())
    return SeeOther(reverse("games:replay", args=[game_id, number]))


@require_http_methods(["GET", "HEAD", "POST"])
def upload(request: HttpRequest) -> HttpResponse:
    context = {"most_kb": uploads.MOST_BYTES // 1000, "days": uploads.LIFETIME.days}
    if request.method != "POST":
        return render(request, "study/upload.html", context)
    try:
        file = request.FILES.get("file")
        if file is None:
            raise RefusedError(_("Choose a file first."))
        # One byte past the limit is enough to show that the file is too large.
        data = file.read(uploads.MOST_BYTES + 1)
        kept = uploads.keep(data, timezone.now())
    except RefusedError as refusal:
        return render(
            request, "study/upload.html", {**context, "refusal": refusal}, status=HTTPStatus.UNPROCESSABLE_ENTITY
        )
    if uploads.has_unread_rules(data):
        messages.warning(request, _("The file has house rules in a record of format 1, so they were left out."))
    return SeeOther(reverse("games:uploaded", args=[kept.id, 1]))


@require_safe
def uploaded(request: HttpRequest, upload_id: UUID, number: int) -> HttpResponse:
    records = uploads.records_in(get_object_or_404(Upload, id=upload_id))
    if not 1 <= number <= len(records):
        raise Http404
    record = records[number - 1]
    players = [Player(name) for name in compass_names(record.start.players)]
    context = {
        "replay": ReplayPage(record, players, _SPECTATORS_SIDE, whole_number_in(request.GET, "turn")),
        "upload_id": upload_id,
        "number": number,
        "numbers": range(1, len(records) + 1),
        "has_several_records": len(records) > 1,
    }
    return render(request, "study/replay.html", context)
