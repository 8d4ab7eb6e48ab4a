"""The pages behind a table's QR code. The key in their address is all that a visitor needs."""

from http import HTTPStatus

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.models import User
from buraco.rules.sides import SIDES
from common import rate_limits
from common.errors import RefusedError
from common.fields import whole_number_in
from common.http import SeeOther, wants_fragment
from tournaments import interests
from tournaments.display.scorecard import ShownScorecard, scorecard_url
from tournaments.display.sheet import ShownSheet
from tournaments.forms.figures import ClaimForm, DealForm
from tournaments.models import Fixture, TableCode
from tournaments.services import corrections, scorecards


@require_safe
@never_cache
def scan(request: HttpRequest, key: str) -> HttpResponse:
    """Lead to the latest round's own address, so that a page left open stays with its round."""
    code = _code_with(key)
    if code is None:
        return _unknown_code(request)
    tournament = code.tournament
    latest = tournament.rounds.last()
    if latest and latest.fixtures.filter(table=code.table).exists():
        return SeeOther(scorecard_url(code, latest.number, None))
    return render(request, "tournaments/clubhouse/idle_table.html", {"tournament": tournament, "code": code})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def scorecard(request: HttpRequest, key: str, number: int) -> HttpResponse:
    code = _code_with(key)
    if code is None:
        return _unknown_code(request)
    page = _read(request, code, number)
    if request.method != "POST":
        if wants_fragment(request) and request.GET.get("stamp") == page.stamp:
            return HttpResponse(status=HTTPStatus.NO_CONTENT)
        return _render(request, page, page.form_for(whole_number_in(request.GET, "deal")))
    if request.POST.get("step", "deal") == "deal":
        return _enter_deal(request, page)
    try:
        rate_limits.SCORES.spend(code.id)
        side = _press(request, page)
    except (RefusedError, rate_limits.TooOftenError) as refusal:
        messages.error(request, str(refusal))
        side = page.side
    return SeeOther(scorecard_url(code, number, side))


def _enter_deal(request: HttpRequest, page: ShownScorecard) -> HttpResponse:
    form = DealForm(request.POST.dict())
    number = page.fixture.round.number
    status = HTTPStatus.UNPROCESSABLE_ENTITY
    if form.is_valid():
        try:
            rate_limits.SCORES.spend(page.code.id)
            scorecards.enter_deal(page.fixture.id, form.sender, form.cleaned_data["number"], form.deal, page.now)
        except scorecards.OutdatedError as refusal:
            # The page now shows the other figures above the sender's, so sending again replaces them knowingly.
            page = _read(request, page.code, number)
            form.data = {**form.data, "version": page.card.version}
            return _render(request, page, form, HTTPStatus.CONFLICT, conflict=str(refusal))
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
        except rate_limits.TooOftenError as refusal:
            form.add_error(None, str(refusal))
            status = HTTPStatus.TOO_MANY_REQUESTS
        else:
            return SeeOther(scorecard_url(page.code, number, form.sender.side))
    return _render(request, page, form, status)


def _press(request: HttpRequest, page: ShownScorecard) -> int | None:
    """Act on any button but the one that sends a deal. Returns whose phone this is."""
    step = request.POST["step"]
    if step in ("consent", "refuse"):
        _answer_correction(request, page, agrees=step == "consent")
        return page.side
    form = ClaimForm(request.POST)
    if not form.is_valid() or step not in ("end", "confirm", "dispute"):
        raise RefusedError(_("The sheet changed before your answer arrived. Look at it again."))
    side, version = form.sender
    if step == "end":
        scorecards.end_early(page.fixture.id, form.sender, page.now)
    else:
        scorecards.answer(page.fixture.id, version, _user(request), page.now, agrees=step == "confirm")
    return side if page.side is None else page.side


def _answer_correction(request: HttpRequest, page: ShownScorecard, *, agrees: bool) -> None:
    wanted = whole_number_in(request.POST, "correction")
    asked = next((each for _entry, each in page.corrections if each.id == wanted), None)
    if asked is None:
        raise RefusedError(_("This request has already been answered or replaced."))
    corrections.answer_for_side(page.code.tournament_id, asked.id, _user(request), agrees=agrees, now=page.now)
    messages.success(request, _("The result has been corrected.") if agrees else _("The result stays as it was."))


def _user(request: HttpRequest) -> User | None:
    return request.user if isinstance(request.user, User) else None


def _code_with(key: str) -> TableCode | None:
    return TableCode.objects.select_related("tournament").filter(key=key.lower()).first()


def _unknown_code(request: HttpRequest) -> HttpResponse:
    return render(request, "tournaments/clubhouse/unknown_code.html", status=HTTPStatus.NOT_FOUND)


def _read(request: HttpRequest, code: TableCode, number: int) -> ShownScorecard:
    fixtures = Fixture.objects.filter(round__tournament=code.tournament_id, table=code.table)
    fixture = get_object_or_404(fixtures.select_related("round__tournament"), round__number=number)
    code.tournament = fixture.round.tournament
    side = next((side for side in SIDES if request.GET.get("side") == str(side)), None)
    if side is None and (user := _user(request)):
        side = interests.own_side(user, fixture)
    now = timezone.now()
    return ShownScorecard(code, ShownSheet(request, fixture, now), scorecards.card_of(fixture), side, now)


def _render(
    request: HttpRequest, page: ShownScorecard, form: DealForm | None, status: int = HTTPStatus.OK, conflict: str = ""
) -> HttpResponse:
    context: dict[str, object] = {"tournament": page.code.tournament, "page": page, "form": form, "conflict": conflict}
    if form:
        context["sides"] = list(zip(page.sheet.entries, form.sides, strict=False))
    return render(request, "tournaments/clubhouse/scorecard.html", context, status=status)
