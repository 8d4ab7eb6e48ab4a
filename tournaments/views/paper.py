"""A clubhouse director's paperwork: printing the tables' codes and score sheets, and typing the sheets in."""

from http import HTTPStatus
from math import ceil
from typing import Any
from urllib.parse import urlencode
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.access import member
from common.errors import RefusedError
from common.fields import whole_number_in
from common.http import SeeOther, link_to
from common.origins import is_only_local
from games.display.numbers import points
from games.rule_sets.chosen import rules_of
from tournaments.display.board import board_of
from tournaments.display.paper import Pile
from tournaments.forms.figures import PaperDealsForm, PaperForm
from tournaments.models import Fixture, Tournament
from tournaments.models.tournaments import MOST_ENTRIES
from tournaments.permissions import director_required
from tournaments.services import scorecards, table_codes

_MOST_TABLES = MOST_ENTRIES // 2
_FEWEST_TABLES = 2


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@director_required
def codes(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    tournament = _clubhouse(tournament_id)
    if request.method == "POST":
        table = whole_number_in(request.POST, "table")
        if 1 <= table <= _MOST_TABLES:
            table_codes.revoke(tournament.id, table)
            message = _("Table %(number)s has a new code, and its old one no longer works. Print its card again.")
            messages.success(request, message % {"number": table})
        return SeeOther(request.get_full_path())
    context = _printing(request, tournament)
    found = table_codes.codes_for(tournament.id, context["tables"])
    origin = link_to(request, "")
    context["cards"] = [(code.table, link_to(request, code.get_absolute_url())) for code in found]
    context["local_origin"] = origin if is_only_local(origin) else ""
    return render(request, "tournaments/clubhouse/codes.html", context)


@require_safe
@never_cache
@director_required
def blank_sheets(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    """One round's worth. They name no round, so that copies serve for all."""
    tournament = _clubhouse(tournament_id)
    context = _printing(request, tournament)
    context |= {"numbers": range(1, context["tables"] + 1), "deals": range(1, tournament.deals + 1)}
    return render(request, "tournaments/clubhouse/blank_sheets.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@director_required
def paper(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    tournament = _clubhouse(tournament_id)
    by_deals = request.GET.get("by") == "deals"
    form_class = PaperDealsForm if by_deals else PaperForm
    terms: dict[str, Any] = {"deals": tournament.deals, "mode": rules_of(tournament).mode}
    pile = Pile(board_of(tournament))
    if request.method == "POST":
        form = form_class(request.POST, **terms)
        if form.is_valid() and (fixture := _type_in(request, tournament, form)):
            query = {"after": fixture.table} | ({"by": "deals"} if by_deals else {})
            return SeeOther(f"{request.path}?{urlencode(query)}")
        is_this_round = pile.board.round and pile.board.round.number == form.cleaned_data.get("round")
        chosen = pile.at(form.cleaned_data.get("table", 0)) if is_this_round else None
    else:
        chosen = pile.at(whole_number_in(request.GET, "table"))
        chosen = chosen or pile.next_after(whole_number_in(request.GET, "after"))
        form = form_class(initial={"round": chosen.round_number, "table": chosen.table} if chosen else {}, **terms)
    context = {"tournament": tournament, "pile": pile, "form": form, "chosen": chosen, "by_deals": by_deals}
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.is_bound else HTTPStatus.OK
    return render(request, "tournaments/clubhouse/paper.html", context, status=status)


def _type_in(request: HttpRequest, tournament: Tournament, form: PaperForm) -> Fixture | None:
    """The fixture, or None with the cause in the form."""
    sent = form.cleaned_data
    played = Fixture.objects.filter(round__tournament=tournament, round__number=sent["round"], second__isnull=False)
    fixture = played.filter(table=sent["table"]).first()
    if fixture is None:
        form.add_error("table", _("Nobody plays at table %(number)s in this round.") % {"number": sent["table"]})
        return None
    try:
        fixture = scorecards.type_in(fixture.id, member(request), form.sheet, timezone.now())
    except RefusedError as refusal:
        form.add_error(None, str(refusal))
        return None
    messages.success(request, _receipt(fixture))
    return fixture


def _receipt(fixture: Fixture) -> str:
    if not fixture.is_over or fixture.second is None:
        message = _("Table %(number)s is your own match. It counts once the other side confirms, by the table’s code.")
        return message % {"number": fixture.table}
    totals = zip((fixture.first, fixture.second), fixture.scores, strict=True)
    result = " – ".join(f"{entry.name} {points(total)}" for entry, total in totals)
    return _("Table %(number)s saved: %(result)s") % {"number": fixture.table, "result": result}


def _clubhouse(tournament_id: UUID) -> Tournament:
    return get_object_or_404(Tournament, id=tournament_id, form=Tournament.Form.CLUBHOUSE)


def _printing(request: HttpRequest, tournament: Tournament) -> dict[str, Any]:
    """For as many tables as were asked for, or else as the entries so far would fill."""
    tables = whole_number_in(request.GET, "tables") or max(_FEWEST_TABLES, ceil(tournament.entries.count() / 2))
    return {"tournament": tournament, "tables": min(tables, _MOST_TABLES), "most_tables": _MOST_TABLES}
