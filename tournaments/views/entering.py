"""The buttons that a player has on a tournament's page before the start."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts.access import member, member_required
from common.errors import RefusedError
from common.fields import whole_number_in
from common.http import SeeOther, refusals_as_messages
from tournaments.forms.people import PartnerForm
from tournaments.models import Tournament
from tournaments.services import entering
from tournaments.views.page import show


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@member_required
def enter(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    """A refused form stays at this address, where a reload leads back to the page."""
    tournament = get_object_or_404(Tournament, id=tournament_id)
    if request.method != "POST":
        return _back(tournament_id)
    form = PartnerForm(request.POST)
    if form.is_valid():
        try:
            entering.enter(tournament.id, member(request), timezone.now(), form.cleaned_data["partner"])
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
        else:
            return _back(tournament_id)
    return show(request, tournament_id, refused_form=form)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def with_partner(request: HttpRequest, tournament_id: UUID, key: str) -> HttpResponseBase:
    """The page as a player's own link opens it. Opening it changes nothing, since chat apps open links too."""
    if request.method == "POST":
        return _join(request, tournament_id, key)
    return show(request, tournament_id, key)


@member_required
def _join(request: HttpRequest, tournament_id: UUID, key: str) -> HttpResponse:
    with _step(request, tournament_id):
        entering.join(tournament_id, member(request), timezone.now(), key)
    return _back(tournament_id)


@require_POST
@member_required
def accept(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    with _step(request, tournament_id):
        entering.accept(tournament_id, member(request), timezone.now(), whole_number_in(request.POST, "player"))
    return _back(tournament_id)


@require_POST
@member_required
def decline(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    with _step(request, tournament_id):
        entering.decline(tournament_id, member(request), timezone.now(), whole_number_in(request.POST, "player"))
    return _back(tournament_id)


@require_POST
@member_required
def take_back(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    with _step(request, tournament_id):
        entering.take_back(tournament_id, member(request))
    return _back(tournament_id)


@require_POST
@member_required
def check_in(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    with _step(request, tournament_id):
        entering.check_in(tournament_id, member(request))
    return _back(tournament_id)


@require_POST
@member_required
def leave(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    with _step(request, tournament_id):
        entering.leave(tournament_id, member(request), timezone.now())
    return _back(tournament_id)


@contextmanager
def _step(request: HttpRequest, tournament_id: UUID) -> Iterator[None]:
    get_object_or_404(Tournament, id=tournament_id)
    with refusals_as_messages(request):
        yield


def _back(tournament_id: UUID) -> HttpResponse:
    return SeeOther(reverse("tournaments:tournament", args=[tournament_id]))
