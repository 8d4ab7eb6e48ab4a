"""The matches of one round, and those of one entry. Each opens to its sheet."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournaments.display.board import ShownFixture, shown_entries, shown_fixture
from tournaments.display.page import Page
from tournaments.models import Fixture
from tournaments.views.page import page_for


@require_safe
@never_cache
def of_round(request: HttpRequest, tournament_id: UUID, number: int) -> HttpResponse:
    page = page_for(request, tournament_id)
    if number not in page.round_numbers:
        raise Http404
    context = {
        "heading": _("Round %(number)s") % {"number": number},
        "fixtures": _shown(page, list(page.stored.rounds[number - 1].fixtures.all())),
        "number": number,
        "marked": page.ours,
    }
    return _render(page, context)


@require_safe
@never_cache
def of_entry(request: HttpRequest, tournament_id: UUID, entry_id: int) -> HttpResponse:
    page = page_for(request, tournament_id)
    row = page.board.row_of(entry_id)
    if row is None:
        raise Http404
    fixtures = [each for played in page.stored.rounds for each in played.fixtures.all() if entry_id in each.entry_ids]
    context = {
        "heading": _("Rounds"),
        "fixtures": _shown(page, fixtures),
        "row": row,
        "is_penalised": any(penalty.entry_id == entry_id for penalty in page.stored.penalties),
    }
    return _render(page, context)


def _shown(page: Page, fixtures: list[Fixture]) -> list[ShownFixture]:
    entries = shown_entries(page.stored)
    return [shown_fixture(page.stored, entries, fixture) for fixture in fixtures]


def _render(page: Page, context: dict[str, object]) -> HttpResponse:
    return render(page.request, "tournaments/matches.html", {"tournament": page.tournament, "page": page, **context})
