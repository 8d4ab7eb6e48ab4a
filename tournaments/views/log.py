"""A tournament's whole log, and answering a director who asks to change their own result."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.access import member, member_required
from common.http import redirect_back, refusals_as_messages
from common.paging import page_of
from tournaments.display.log import lines_of, shown_lines
from tournaments.models import Tournament
from tournaments.services import corrections
from tournaments.views.page import page_for

_LINES_A_PAGE = 50


@require_safe
@never_cache
def log(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    page = page_for(request, tournament_id)
    tournament = page.tournament
    rows = page_of(request, lines_of(tournament, page.now), size=_LINES_A_PAGE)
    context = {"tournament": tournament, "page": page, "rows": rows, "lines": shown_lines(tournament, rows)}
    return render(request, "tournaments/desk/log.html", context)


@require_POST
@member_required
def answer(request: HttpRequest, tournament_id: UUID, correction_id: int) -> HttpResponse:
    tournament = get_object_or_404(Tournament, id=tournament_id)
    agrees = "agree" in request.POST
    if agrees or "refuse" in request.POST:
        with refusals_as_messages(request):
            corrections.answer(tournament_id, correction_id, member(request), agrees=agrees, now=timezone.now())
            messages.success(request, _("The result has been changed.") if agrees else _("The result stays as it was."))
    return redirect_back(request, tournament.get_absolute_url())
