"""The table: one address for the page, its fragment and its form."""

from http import HTTPStatus
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from django.views.decorators.vary import vary_on_headers

from buraco import rules
from games.display.table import TablePage
from games.forms import MoveForm
from games.models import Game, Seat
from games.services import play
from games.services.errors import NotSeatedError, RefusedError, StaleVersionError
from games.store import StoredGame
from games.views.access import SeeOther, own_game, player


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@vary_on_headers("HX-Request")
def table(request: HttpRequest, game_id: UUID) -> HttpResponse:
    if request.method == "POST":
        return _move(request, game_id)
    stored, seat = own_game(request, game_id)
    if _wants_fragment(request) and request.GET.get("version") == str(seat.version):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return _show(request, stored, seat)


def _move(request: HttpRequest, game_id: UUID) -> HttpResponse:
    user, form = player(request), MoveForm(request.POST)
    if not form.is_valid():
        return _refuse(request, game_id, form, RefusedError(form.reason()))
    try:
        if form.move is None:
            stored = play.undo(game_id, user, form.cleaned_data["version"])
        else:
            stored = play.make_move(game_id, user, form.cleaned_data["version"], form.move, timezone.now())
    except RefusedError as refusal:
        return _refuse(request, game_id, form, refusal)
    except (Game.DoesNotExist, NotSeatedError):
        raise Http404 from None
    if _wants_fragment(request):
        return _show(request, stored, stored.seat_of(user.id))
    return SeeOther(stored.game.get_absolute_url())


def _refuse(request: HttpRequest, game_id: UUID, form: MoveForm, refusal: RefusedError) -> HttpResponse:
    stored, seat = own_game(request, game_id)
    if form.errors and form.cleaned_data.get("version", seat.version) != seat.version:
        refusal = StaleVersionError()  # That the page is old matters more than what was wrong on it.
    response = _show(request, stored, seat, str(refusal), form.cleaned_data.get("card", ()))
    is_stale = isinstance(refusal, StaleVersionError)
    response.status_code = HTTPStatus.CONFLICT if is_stale else HTTPStatus.UNPROCESSABLE_ENTITY
    return response


def _show(
    request: HttpRequest, stored: StoredGame, seat: Seat | None, refusal: str = "", selected: rules.Cards = ()
) -> HttpResponse:
    if seat is None:
        raise Http404
    template = "games/table/table.html" if _wants_fragment(request) else "games/table.html"
    return render(request, template, {"table": TablePage.of(stored, seat, selected), "refusal": refusal})


def _wants_fragment(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))
