"""A league's fixtures, round by round."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from common.fields import whole_number_in
from tournaments.display.league import Schedule
from tournaments.display.page import Page
from tournaments.models import Tournament


@require_safe
@never_cache
def fixtures(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    """The round that `round` names, or else the latest."""
    tournament = get_object_or_404(Tournament, id=tournament_id, form=Tournament.Form.LEAGUE)
    page = Page(request, tournament, timezone.now())
    latest = page.board.round
    if latest is None:
        raise Http404
    schedule = Schedule(page)
    number = whole_number_in(request.GET, "round")
    if number not in schedule.numbers:
        number = latest.number
    context = {
        "tournament": tournament,
        "page": page,
        "schedule": schedule,
        "number": number,
        "deadline": schedule.deadline_of(number),
        "fixtures": schedule.fixtures_of(number),
        "tables": schedule.tables_of(number),
    }
    return render(request, "tournaments/league/fixtures.html", context)
