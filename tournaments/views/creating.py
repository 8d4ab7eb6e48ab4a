"""A director's forms for a new tournament, for changing one, and for calling one off."""

from http import HTTPStatus
from uuid import UUID

from django.contrib import messages
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.access import member
from common.errors import RefusedError
from common.http import SeeOther
from games.rule_sets.services import remember
from tournaments.forms.remedies import ReasonForm
from tournaments.forms.settings import READY_MADE, SettingsForm
from tournaments.models import Tournament
from tournaments.permissions import director_required
from tournaments.services import creating


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@director_required
def new(request: HttpRequest, kind: str) -> HttpResponse:
    form = _settings_form(request, kind)
    if form.is_valid():
        try:
            tournament = creating.create(member(request), form.columns(), timezone.now(), form.cleaned_data["key"])
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
        else:
            remember(member(request), form.chosen_rules)
            return SeeOther(tournament.get_absolute_url())
    return _render(request, "settings", form)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@director_required
def edit(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    tournament = get_object_or_404(Tournament, id=tournament_id)
    if not tournament.is_before_start:
        return _too_late(request, tournament)
    form = _settings_form(request, tournament.form, tournament)
    if form.is_valid():
        try:
            creating.change(tournament_id, member(request), form.columns(), timezone.now())
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
        else:
            messages.success(request, _("The tournament has been changed."))
            return SeeOther(tournament.get_absolute_url())
    return _render(request, "settings", form, tournament)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@director_required
def call_off(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    tournament = get_object_or_404(Tournament, id=tournament_id)
    if not tournament.is_before_start:
        return _too_late(request, tournament)
    form = ReasonForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            creating.call_off(tournament_id, member(request), form.cleaned_data["reason"], timezone.now())
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
        else:
            return SeeOther(tournament.get_absolute_url())
    return _render(request, "call_off", form, tournament)


def _settings_form(request: HttpRequest, kind: str, tournament: Tournament | None = None) -> SettingsForm:
    sent = request.POST if request.method == "POST" else None
    return READY_MADE[kind](sent, user=request.user, query=request.GET, tournament=tournament)


def _too_late(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    """The page of one that was called off says so itself."""
    if tournament.stage != Tournament.Stage.CALLED_OFF:
        messages.error(request, _("This tournament has already started."))
    return SeeOther(tournament.get_absolute_url())


def _render(request: HttpRequest, template: str, form: Form, tournament: Tournament | None = None) -> HttpResponse:
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
    tabs = [(each.route, each.title, isinstance(form, each)) for each in READY_MADE.values()]
    context = {"form": form, "tournament": tournament, "tabs": tabs}
    return render(request, f"tournaments/{template}.html", context, status=status)
