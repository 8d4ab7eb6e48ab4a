"""The results to take away: a page to print, a spreadsheet and the results file."""

import json
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from buraco.tournaments import results_to_json
from tournaments.display.report import Report
from tournaments.display.spreadsheet import csv_of
from tournaments.models import Tournament
from tournaments.results import StoredTournament


@require_safe
@never_cache
def printout(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    stored = _started(tournament_id)
    context = {"tournament": stored.tournament, "report": Report(stored)}
    return render(request, "tournaments/printout.html", context)


@require_safe
@never_cache
def spreadsheet(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    stored = _started(tournament_id)
    return _download(stored.tournament, csv_of(Report(stored)), "text/csv; charset=utf-8", "csv")


@require_safe
@never_cache
def results_file(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    stored = _started(tournament_id)
    text = json.dumps(results_to_json(stored.results), ensure_ascii=False)
    return _download(stored.tournament, f"{text}\n".encode(), "application/json", "json")


def _started(tournament_id: UUID) -> StoredTournament:
    stored = StoredTournament.read(get_object_or_404(Tournament, id=tournament_id))
    if not stored.rounds:
        raise Http404
    return stored


def _download(tournament: Tournament, content: bytes, content_type: str, extension: str) -> HttpResponse:
    name = f"{slugify(tournament.name) or 'tournament'}.{extension}"
    disposition = content_disposition_header(as_attachment=True, filename=name)
    return HttpResponse(content, content_type=content_type, headers={"Content-Disposition": disposition})
