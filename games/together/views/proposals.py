"""Proposing a time to meet or an early end, and answering."""

from http import HTTPStatus
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.access import member, member_required
from accounts.inbox.selectors import can_be_told
from common.errors import RefusedError
from common.fields import whole_number_in
from common.http import SeeOther, link_to, refusals_as_messages
from games.access import own_game
from games.play.company import Company
from games.together import calendars, display, notices, selectors
from games.together.display import ShownProposal
from games.together.forms import EndingForm, MeetingForm
from games.together.models import Proposal
from games.together.services import proposals


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@member_required
def meet(request: HttpRequest, game_id: UUID) -> HttpResponse:
    stored, seat = own_game(request, game_id)
    user = member(request)
    now = timezone.now()
    if not Company(stored, seat, now).can_meet:
        return SeeOther(stored.game.get_absolute_url())
    form = MeetingForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            proposals.propose(game_id, user, Proposal.Kind.MEET, now, form.meets_at)
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
        else:
            return SeeOther(request.path)
    meeting = selectors.meeting_of(stored.game, now)
    if meeting:
        proposals.mark_seen(seat, meeting.id)
    context = {
        "game": stored.game,
        "form": form,
        "proposal": meeting and ShownProposal.of(meeting, seat),
        "remind_before": notices.REMIND_BEFORE.seconds // 60,
        "is_reminder_ahead": meeting and meeting.meets_at and meeting.meets_at - notices.REMIND_BEFORE > now,
        "can_be_reminded": can_be_told(user, notices.MEETING),
    }
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
    return render(request, "together/meet.html", context, status=status)


@require_safe
@never_cache
@member_required
def calendar_file(request: HttpRequest, game_id: UUID) -> HttpResponse:
    stored, seat = own_game(request, game_id)
    game = stored.game
    meeting = selectors.meeting_of(game, timezone.now())
    if meeting is None or meeting.meets_at is None or not seat.is_person:
        messages.info(request, _("That proposal no longer stands."))
        return SeeOther(game.get_absolute_url())
    event = calendars.Event(
        uid=str(game.id),
        sequence=meeting.id,
        made_at=meeting.made_at,
        starts_at=meeting.meets_at,
        title=_("Buraco with %(names)s") % {"names": display.others_in(game, member(request))},
        url=link_to(request, game.get_absolute_url()),
        alarm=notices.REMIND_BEFORE,
    )
    headers = {"Content-Disposition": 'attachment; filename="buraco.ics"'}
    return HttpResponse(calendars.file_of(event), content_type="text/calendar; charset=utf-8", headers=headers)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@member_required
def end(request: HttpRequest, game_id: UUID) -> HttpResponse:
    stored, seat = own_game(request, game_id)
    game = stored.game
    now = timezone.now()
    if request.method == "POST":
        form = EndingForm(request.POST)
        with refusals_as_messages(request):
            if not form.is_valid():
                raise RefusedError(_("Press one of the buttons to make a proposal."))
            if not proposals.propose(game_id, member(request), form.cleaned_data["kind"], now).is_open:
                return SeeOther(game.get_absolute_url())
        return SeeOther(request.path)
    company = Company(stored, seat, now)
    if not company.can_call_off:
        return SeeOther(game.get_absolute_url())
    proposed = selectors.open_ending_of(game, now)
    context = {
        "game": game,
        "proposal": proposed and ShownProposal.of(proposed, seat),
        "endings": display.endings_to_propose(game, company, proposed),
    }
    return render(request, "together/end.html", context)


@require_POST
@member_required
def answer(request: HttpRequest, game_id: UUID) -> HttpResponse:
    """Yes, no, or that the outcome has been seen."""
    stored, seat = own_game(request, game_id)
    proposal_id = whole_number_in(request.POST, "proposal")
    said = request.POST.get("answer")
    if said not in ("yes", "no"):
        proposals.mark_seen(seat, proposal_id)
        return SeeOther(stored.game.get_absolute_url())
    try:
        proposal = proposals.answer(game_id, member(request), proposal_id, timezone.now(), agrees=said == "yes")
    except RefusedError as refusal:
        messages.info(request, str(refusal))
    else:
        if proposal.is_meeting:  # That page has the calendar file, and the form for a better time.
            return SeeOther(reverse("together:meet", args=[game_id]))
        if proposal.is_open:
            messages.success(request, _("You have agreed. The game goes on until everyone has."))
        elif proposal.status == Proposal.Status.DECLINED:
            messages.success(request, _("The game goes on as before."))
        elif proposal.kind == Proposal.Kind.LAST_DEAL:
            messages.success(request, _("Agreed: this is the last deal"))
    return SeeOther(stored.game.get_absolute_url())
