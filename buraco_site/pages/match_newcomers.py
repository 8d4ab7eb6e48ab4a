"""The one button on a match's link, which makes an account with no password and enters it in the match."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.decorators.http import require_http_methods

from accounts.access import is_member
from buraco_site.pages.newcomers import NewcomerForm
from common.http import SeeOther
from games.matches.models import Match
from games.matches.services import joining, matches
from games.matches.views.match import show


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@csrf_exempt
def enter(request: HttpRequest, match_id: UUID) -> HttpResponse:
    """As at a table, all but a newcomer's form leads back to the match, before the CSRF check."""
    match = get_object_or_404(Match, id=match_id)
    if request.method != "POST" or is_member(request):
        return SeeOther(match.get_absolute_url())
    return _welcome(request, match)


@csrf_protect
def _welcome(request: HttpRequest, match: Match) -> HttpResponse:
    form = NewcomerForm(request.POST)
    admission = form.admit_under(
        lambda: matches.lock(id=match.id), lambda newcomer: joining.join(match.id, newcomer, timezone.now())
    )
    if admission:
        return admission.sign_in(request, match.get_absolute_url())
    return show(request, match.id, refused_form=form)
