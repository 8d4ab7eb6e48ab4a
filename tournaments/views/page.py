"""A tournament's own page. Its address is its invitation, so whoever has that may read it, with no account."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournaments.display.page import Page
from tournaments.models import Tournament


@require_safe
@never_cache
def tournament(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    found = get_object_or_404(Tournament, id=tournament_id)
    context = {"tournament": found, "page": Page(request, found, timezone.now())}
    return render(request, "tournaments/tournament.html", context)
