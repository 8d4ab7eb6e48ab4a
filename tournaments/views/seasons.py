"""A season's table, and the director's form for one."""

from uuid import UUID, uuid4

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from common.http import SeeOther
from tournaments.display.seasons import SeasonTable
from tournaments.forms.seasons import SeasonForm
from tournaments.models import Season
from tournaments.models.seasons import USUAL_THAT_COUNT
from tournaments.permissions import director_required, is_director
from tournaments.services import seasons


@require_safe
@never_cache
def season(request: HttpRequest, season_id: UUID) -> HttpResponse:
    """Open to anyone with the link, since a clubhouse's players have no accounts."""
    shown = get_object_or_404(Season, id=season_id)
    context = {"season": shown, "table": SeasonTable(shown), "is_director": is_director(request.user)}
    return render(request, "tournaments/season.html", context)


@require_safe
@never_cache
@director_required
def new_season(request: HttpRequest) -> HttpResponse:
    """The id is chosen before the form is shown, so that sending it twice makes one season."""
    return redirect("tournaments:edit-season", uuid4())


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@director_required
def edit_season(request: HttpRequest, season_id: UUID) -> HttpResponse:
    shown = Season.objects.filter(id=season_id).first() or Season(id=season_id, best=USUAL_THAT_COUNT)
    form = SeasonForm(request.POST if request.method == "POST" else None, shown)
    if form.is_valid():
        values = form.cleaned_data
        saved = seasons.save(season_id, values["name"], values["best"], values["tournaments"], timezone.now())
        return SeeOther(saved.get_absolute_url())
    status = 422 if form.is_bound else 200
    return render(request, "tournaments/season_form.html", {"form": form, "season": shown}, status=status)
