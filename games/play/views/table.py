"""The table: one address for the page, its fragment and its form."""

from http import HTTPStatus
from urllib.parse import urlencode
from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from django.views.decorators.vary import vary_on_headers
from django_htmx.http import HttpResponseClientRedirect

from accounts.models import User
from buraco import rules
from buraco.rules.sides import other_side
from common.errors import RefusedError
from common.http import SeeOther, wants_fragment
from games import archive
from games.access import own_game, player, visible_seats
from games.chat.display import ChatPanel
from games.clocks.display import stamp
from games.computer.display import Hint
from games.errors import NotSeatedError, StaleVersionError
from games.models import Game, Seat
from games.names import side_name
from games.options import TableOptions
from games.play.display.jinja import draw
from games.play.display.table import TablePage
from games.play.forms import ArrangementForm, MoveForm
from games.play.offers import first_offer
from games.play.services import arranging, moves
from games.selectors import waiting_turns
from games.store import StoredGame, read_seats, seat_among


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@vary_on_headers("HX-Request")
def table(request: HttpRequest, game_id: UUID) -> HttpResponse:
    if request.method == "POST":
        if "tool" in request.POST:
            return _use_tool(request, game_id)
        return _move(request, game_id)
    seats = visible_seats(request, game_id)
    user_id = request.user.pk
    is_up_to_date = request.GET.get("shown") == stamp(seats, seat_among(seats, user_id))
    if wants_fragment(request) and is_up_to_date:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    stored = StoredGame.read(game_id, seats)
    seat = stored.seat_of(user_id)
    if seat and request.GET.get("version") == str(seat.version):
        return _show_after_tool(request, stored, seat, request.GET)
    return _show(request, stored, seat)


def _move(request: HttpRequest, game_id: UUID) -> HttpResponse:
    user = player(request)
    form = MoveForm(request.POST)
    if not form.is_valid():
        return _refuse(request, game_id, form, RefusedError(form.reason()))
    try:
        if form.move is None:
            stored = moves.undo(game_id, user, form.cleaned_data["version"])
        else:
            stored = moves.make_move(game_id, user, form.cleaned_data["version"], form.move, timezone.now())
    except RefusedError as refusal:
        return _refuse(request, game_id, form, refusal)
    except (Game.DoesNotExist, NotSeatedError):
        raise Http404 from None
    if form.move and (next_game := _game_to_go_on_to(stored, user, form.move)):
        messages.success(request, _sent_on_to(next_game, user))
        redirect = HttpResponseClientRedirect if wants_fragment(request) else SeeOther
        return redirect(next_game.get_absolute_url())
    seat = stored.seat_of(user.id)
    keeps_selection = form.move and form.move.action in (rules.Action.DRAW, rules.Action.TAKE)
    selected = form.cleaned_data["card"] if keeps_selection else ()
    if wants_fragment(request):
        return _show(request, stored, seat, selected)
    return _back_to_table(seat, card=selected) if seat and selected else SeeOther(stored.game.get_absolute_url())


def _game_to_go_on_to(stored: StoredGame, user: User, move: rules.Move) -> Game | None:
    """For a player who has chosen so. One whose discard has ended a deal stays to see its score."""
    game = stored.game
    if move.action is not rules.Action.DISCARD or not game.has_day_clock or not TableOptions.of(user).go_to_next:
        return None
    has_deal_ended = game.is_over or not stored.deal.row.move_count
    return None if has_deal_ended else waiting_turns(user).exclude(id=game.id).first()


def _sent_on_to(game: Game, user: User) -> str:
    seats = read_seats(game.id)
    own = next(seat for seat in seats if seat.user_id == user.id)
    opponents = side_name(seats, other_side(own.side), own)
    return _("Turn played. Now your game against %(opponents)s.") % {"opponents": opponents}


def _use_tool(request: HttpRequest, game_id: UUID) -> HttpResponse:
    """Sort or arrange the hand, or give a hint. They use the table's form, so that the selection comes too."""
    stored, seat = own_game(request, game_id)
    tool = request.POST["tool"]
    if tool == "arrange":
        return _arrange(request, stored, seat)
    if tool in arranging.SORTS:
        arranging.sort(stored.deal.hands[seat.number], player(request), tool)
    if wants_fragment(request):
        return _show_after_tool(request, stored, seat, request.POST)
    return _back_to_table(seat, tool=tool, card=_selected(request.POST))


def _arrange(request: HttpRequest, stored: StoredGame, seat: Seat) -> HttpResponse:
    """Save an order that the page already shows. One that was meant for an earlier deal is dropped."""
    form = ArrangementForm(request.POST)
    if not form.is_valid():
        response = _show(request, stored, seat, refusal=_("That order of cards cannot be read."))
        response.status_code = HTTPStatus.UNPROCESSABLE_ENTITY
        return response
    if form.cleaned_data["deal"] == stored.deal.row.number:
        arranging.arrange(stored.deal.hands[seat.number], form.cleaned_data["card"])
    return HttpResponse(status=HTTPStatus.NO_CONTENT)


def _back_to_table(seat: Seat, **kept: object) -> HttpResponse:
    """Back can return to an address, but not to the answer to a form. After a move, this one is the plain table."""
    query = urlencode({"version": seat.version, **kept}, doseq=True)
    return SeeOther(f"{seat.game.get_absolute_url()}?{query}")


def _show_after_tool(request: HttpRequest, stored: StoredGame, seat: Seat, sent: QueryDict) -> HttpResponse:
    if sent.get("tool") == "hint" and archive.has_hints(stored.game, timezone.now()) and stored.mover == seat:
        hint = Hint.of(stored, seat)
        return _show(request, stored, seat, hint.move.all_cards, hint=hint)
    return _show(request, stored, seat, _selected(sent))


def _selected(sent: QueryDict) -> rules.Cards:
    form = MoveForm(sent)
    form.full_clean()  # Only the cards are wanted, so errors do not matter.
    cards: rules.Cards = form.cleaned_data.get("card", ())
    return cards


def _refuse(request: HttpRequest, game_id: UUID, form: MoveForm, refusal: RefusedError) -> HttpResponse:
    stored, seat = own_game(request, game_id)
    if form.errors and form.cleaned_data.get("version", seat.version) != seat.version:
        refusal = StaleVersionError()  # That the page is old matters more than what was wrong on it.
    response = _show(request, stored, seat, form.cleaned_data.get("card", ()), refusal=str(refusal))
    is_stale = isinstance(refusal, StaleVersionError)
    response.status_code = HTTPStatus.CONFLICT if is_stale else HTTPStatus.UNPROCESSABLE_ENTITY
    return response


def _show(
    request: HttpRequest, stored: StoredGame, seat: Seat | None, selected: rules.Cards = (), **said: object
) -> HttpResponse:
    page = TablePage.of(stored, seat, TableOptions.of(request.user), selected, is_spread="spread" in request.GET)
    if wants_fragment(request):
        return HttpResponse(draw("table", page, request, **said))
    around = {"chat": ChatPanel.of(stored, seat), "offer": first_offer(request, stored, seat)}
    return render(request, "games/table.html", {"table": page, **said, **around})
