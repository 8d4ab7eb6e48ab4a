"""The director's list of entries, and the late entry."""

from http import HTTPStatus
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils import timezone
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts.access import member
from common.errors import RefusedError
from common.fields import whole_number_in
from common.http import SeeOther, redirect_to_next, refusals_as_messages
from tournaments import name_lists
from tournaments.display.roster import Roster
from tournaments.forms.people import LateEntryForm, ListForm
from tournaments.models import Fixture, Tournament
from tournaments.permissions import director_required
from tournaments.services import late_entries, roster


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@director_required
def entries(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    tournament = get_object_or_404(Tournament, id=tournament_id)
    if not tournament.is_before_start and request.method != "POST":
        return SeeOther(reverse("tournaments:late-entry", args=[tournament_id]))
    form = ListForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            _enter_list(request, tournament, form)
        except roster.ListRefusedError as refusal:
            form.add_error(
                None, [_("Nobody was entered. Mend these lines, and send the list again."), *refusal.problems]
            )
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
        else:
            return SeeOther(request.path)
    context = {"tournament": tournament, "roster": Roster.of(tournament), "form": form}
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
    return render(request, "tournaments/roster.html", context, status=status)


@require_POST
@director_required
def take_step(request: HttpRequest, tournament_id: UUID, key: str) -> HttpResponse:
    """A button of the list. Checking an entry in leads back to its row, since the next one is just below."""
    get_object_or_404(Tournament, id=tournament_id)
    director = member(request)
    now = timezone.now()
    entry_id = whole_number_in(request.POST, "entry")
    page = reverse("tournaments:roster", args=[tournament_id])
    with refusals_as_messages(request):
        match key:
            case "open-check-in":
                roster.open_check_in(tournament_id, director, now)
            case "cancel-check-in":
                roster.cancel_check_in(tournament_id, director)
            case "check-in" | "check-out":
                roster.check_in(tournament_id, director, entry_id, is_here=key == "check-in")
                page += f"#entry-{entry_id}"
            case "pair-up":
                chosen = [whole_number_in(request.POST, name) for name in ("first", "second")]
                roster.pair_up(tournament_id, director, chosen, now)
            case "pair-by-lot":
                roster.pair_by_lot(tournament_id, director, now)
            case "remove" | "remove-absent":
                if name := roster.remove(tournament_id, director, entry_id, now, only_absent=key == "remove-absent"):
                    messages.success(request, _("Removed: %(name)s.") % {"name": name})
    return redirect_to_next(request, page)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@director_required
def late_entry(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    tournament = get_object_or_404(Tournament, id=tournament_id)
    if tournament.is_before_start:
        return SeeOther(reverse("tournaments:roster", args=[tournament_id]))
    form = LateEntryForm(request.POST if request.method == "POST" else None, initial={"reason": _("Came late")})
    if form.is_valid():
        typed = form.cleaned_data["names"]
        line = name_lists.Line(1, typed, name_lists.names_in(typed, in_pairs=tournament.entry_size > 1))
        try:
            entry = late_entries.add(tournament_id, member(request), line, form.cleaned_data["reason"], timezone.now())
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
        else:
            seat = {"name": entry.name, "table": Fixture.objects.get(second=entry, round__number=1).table}
            messages.success(request, _("Added to the first round, at table %(table)s: %(name)s.") % seat)
            return SeeOther(tournament.get_absolute_url())
    context = {
        "tournament": tournament,
        "form": form,
        "obstacle": late_entries.why_not(tournament),
        "roster": Roster.of(tournament),
    }
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
    return render(request, "tournaments/late_entry.html", context, status=status)


def _enter_list(request: HttpRequest, tournament: Tournament, form: ListForm) -> None:
    """Enter the list, and say what became of each part of it."""
    found = name_lists.read(form.cleaned_data["names"], in_pairs=tournament.entry_size > 1)
    if not found.lines:
        raise RefusedError(_("There are no names in that list."))
    finds_members = not (tournament.is_in_clubhouse and form.cleaned_data["names_only"])
    added = roster.enter_list(tournament.id, member(request), found.lines, timezone.now(), finds_members=finds_members)
    news = [ngettext("%(count)s entry added.", "%(count)s entries added.", added) % {"count": added}]
    if known := len(found.lines) - added:
        news.append(
            ngettext("%(count)s was already entered.", "%(count)s were already entered.", known) % {"count": known}
        )
    if found.titles:
        news.append(_("Skipped as a title: “%(title)s”.") % {"title": Truncator(" / ".join(found.titles)).chars(100)})
    messages.success(request, " ".join(news))
