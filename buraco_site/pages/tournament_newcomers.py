"""The one button on a tournament's link, which makes an account with no password and enters it."""

from functools import partial
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.decorators.http import require_http_methods

from accounts.access import is_member
from accounts.models import User
from buraco_site.pages.newcomers import NewcomerForm
from common.http import SeeOther
from tournaments.models import Tournament
from tournaments.services import changes, entering
from tournaments.views.page import show


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@csrf_exempt
def enter(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    """As at a table, all but a newcomer's form leads back to the tournament, before the CSRF check."""
    tournament = get_object_or_404(Tournament, id=tournament_id)
    if request.method != "POST" or is_member(request):
        return SeeOther(tournament.get_absolute_url())
    return _welcome(request, tournament)


@csrf_protect
def _welcome(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    form = NewcomerForm(request.POST)
    key = request.POST.get("partner_key", "")
    if admission := form.admit_under(partial(changes.lock, tournament.id), partial(_enter, tournament, key)):
        return admission.sign_in(request, tournament.get_absolute_url())
    return show(request, tournament.id, key, refused_form=form)


def _enter(tournament: Tournament, key: str, newcomer: User) -> None:
    if key:
        entering.join(tournament.id, newcomer, timezone.now(), key)
    else:
        entering.enter(tournament.id, newcomer, timezone.now())
