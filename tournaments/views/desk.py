"""The director's desk, and the pages of one table and one entry, where their remedies are."""

from uuid import UUID

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.access import member
from common.fields import whole_number_in
from common.http import SeeOther, refusals_as_messages
from tournaments.display.board import shown_entries, shown_fixture
from tournaments.display.corrections import place_of
from tournaments.display.desk import Desk, desk_url, states_of
from tournaments.display.log import penalty_in_words
from tournaments.display.page import Page
from tournaments.display.sharing import SharedTournament
from tournaments.models import Entry, Fixture, Tournament
from tournaments.permissions import director_required
from tournaments.services import rounds
from tournaments.views.page import page_for


@require_safe
@never_cache
@director_required
def desk(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    page = page_for(request, tournament_id)
    return _render(page, "desk", {"desk": Desk(page), "shared": SharedTournament.with_everyone(page)})


@require_POST
@director_required
def start_round(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    """The button names its round, so that a second press cannot start the one after."""
    tournament = get_object_or_404(Tournament, id=tournament_id)
    with refusals_as_messages(request):
        rounds.start_round(tournament_id, whole_number_in(request.POST, "round"), member(request), timezone.now())
    return SeeOther(desk_url(tournament))


@require_safe
@never_cache
@director_required
def table(request: HttpRequest, tournament_id: UUID, fixture_id: int) -> HttpResponse:
    page = page_for(request, tournament_id)
    fixtures = Fixture.objects.filter(id=fixture_id, round__tournament=tournament_id)
    fixture = get_object_or_404(fixtures.select_related("round"))
    context = {
        "heading": place_of(fixture),
        "fixture": shown_fixture(page.stored, shown_entries(page.stored), fixture),
        "state": states_of(page.tournament, fixtures)[fixture.id],
        "entries": [page.stored.entries[page.stored.numbers[entry_id]] for entry_id in fixture.entry_ids],
    }
    return _render(page, "table", context)


@require_safe
@never_cache
@director_required
def entries(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    page = page_for(request, tournament_id)
    drawn = [row.entry for row in page.board.standings]
    return _render(page, "entries", {"entries": sorted(drawn, key=lambda entry: entry.name.casefold())})


@require_safe
@never_cache
@director_required
def entry(request: HttpRequest, tournament_id: UUID, entry_id: int) -> HttpResponse:
    page = page_for(request, tournament_id)
    found = get_object_or_404(Entry.objects.exclude(number=None), id=entry_id, tournament=tournament_id)
    fixtures = Fixture.objects.filter(Q(first=found) | Q(second=found)).select_related("round").order_by("-round")
    names = shown_entries(page.stored)
    context = {
        "entry": found,
        "fixtures": [shown_fixture(page.stored, names, fixture) for fixture in fixtures],
        "penalties": [(each.id, penalty_in_words(-each.vp, -each.mp)) for each in found.penalties.all()],
    }
    return _render(page, "entry", context)


def _render(page: Page, name: str, context: dict[str, object]) -> HttpResponse:
    context |= {"tournament": page.tournament, "page": page}
    return render(page.request, f"tournaments/desk/{name}.html", context)
