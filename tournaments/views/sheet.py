"""One fixture's sheet. Like the tournament's page, it is open to whoever has the address."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournaments.display.sheet import ShownSheet
from tournaments.models import Fixture
from tournaments.permissions import is_director


@require_safe
@never_cache
def sheet(request: HttpRequest, tournament_id: UUID, fixture_id: int) -> HttpResponse:
    fixtures = Fixture.objects.select_related("round__tournament", "game")
    fixture = get_object_or_404(fixtures, id=fixture_id, round__tournament=tournament_id)
    context = {
        "tournament": fixture.round.tournament,
        "fixture": fixture,
        "sheet": ShownSheet(request, fixture, timezone.now()),
        "is_director": is_director(request.user),
    }
    return render(request, "tournaments/sheet.html", context)
