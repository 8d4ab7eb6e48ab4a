"""The players' side: reporting, the moderators' messages, appeals, and asking for help."""

from http import HTTPStatus

from django.contrib import messages
from django.core.exceptions import ObjectDoesNotExist
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import HttpResponseClientRedirect

from accounts import doors
from accounts.access import member, member_required
from accounts.models import User
from common.errors import RefusedError
from common.fields import whole_number_in
from common.http import SeeOther, refusals_as_messages, wants_fragment
from common.paging import page_of
from moderation import display, evidence, measures, permissions, selectors
from moderation.forms import AppealForm, HelpForm, ReportForm
from moderation.models import Report
from moderation.services import log, reports


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@member_required
def report(request: HttpRequest, kind: str, target: str) -> HttpResponse:
    try:
        draft = evidence.draft(member(request), kind, target)
    except ObjectDoesNotExist:
        raise Http404 from None
    form = ReportForm(request.POST if request.method == "POST" else None, speaks_for_itself=draft.has_message)
    came_from = _page_of_subject(draft)
    if form.is_valid():
        with refusals_as_messages(request):
            sent = reports.send(draft, form.cleaned_data["comment"], timezone.now())
            if permissions.can_be_seen(sent):
                messages.success(request, _("Thank you. A moderator will look at it, and you will be told."))
            else:
                messages.warning(
                    request, _("Your report is kept, but it must wait: this site has no moderator who is not involved.")
                )
        return SeeOther(came_from)
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
    return render(
        request, "moderation/report.html", {"report": draft, "form": form, "came_from": came_from}, status=status
    )


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@member_required
def moderator_messages(request: HttpRequest) -> HttpResponse:
    if "shown" in request.GET and wants_fragment(request):
        is_current = request.GET["shown"] == _standing_of(member(request))
        return HttpResponse(status=HTTPStatus.NO_CONTENT) if is_current else HttpResponseClientRedirect(request.path)
    if request.method != "POST":
        return _show_messages(request, AppealForm())
    log.mark_read(member(request), timezone.now(), acknowledged_up_to=whole_number_in(request.POST, "acknowledge"))
    return SeeOther(reverse("home"))


@require_POST
@member_required
def appeal(request: HttpRequest) -> HttpResponse:
    form = AppealForm(request.POST)
    if not form.is_valid():
        return _show_messages(request, form)
    with refusals_as_messages(request):
        reports.appeal(member(request), form.cleaned_data["comment"], timezone.now())
    return SeeOther(reverse("moderation:messages"))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def ask_for_help(request: HttpRequest) -> HttpResponse:
    """For someone who cannot sign in. The answer is the same whether or not an account has the name."""
    form = HelpForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            reports.ask_for_help(**form.cleaned_data, now=timezone.now())
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
        else:
            return SeeOther(doors.with_query(request.path, sent="yes", next=doors.next_of(request)))
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
    context = {"form": form, "is_sent": "sent" in request.GET, "has_moderators": permissions.has_moderators()}
    return render(request, "moderation/help.html", context, status=status)


def _page_of_subject(report: Report) -> str:
    """The page on which the reporter saw what they are reporting."""
    if report.kind == Report.Kind.NOTE:
        return reverse("shop:presents")
    if report.game:
        return report.game.get_absolute_url()
    if table_id := report.evidence.get("waiting_room"):
        return reverse("lobby:table", args=[table_id])
    return report.player.get_absolute_url() if report.player else reverse("home")


def _standing_of(user: User) -> str:
    """All that restricts the user. Their page reloads when this changes, and no sooner, as they may be typing."""
    restrictions = measures.restrictions_on(user, timezone.now())
    return "-".join(map(str, (int(selectors.has_open_appeal(user)), *restrictions)))


def _show_messages(request: HttpRequest, form: AppealForm) -> HttpResponse:
    user = member(request)
    now = timezone.now()
    page = page_of(request, selectors.messages_to(user))
    shown_messages = display.shown_messages(page, selectors.appealable(user, now))
    context = {
        "page": page,
        "shown_messages": shown_messages,
        "must_acknowledge": any(shown.must_acknowledge for shown in shown_messages),
        "is_suspended": user.is_suspended(now),
        "is_appeal_open": selectors.has_open_appeal(user),
        "standing": _standing_of(user),
        "form": form,
    }
    if user.has_news_from_moderators:
        log.mark_read(user, now)
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
    return render(request, "moderation/messages.html", context, status=status)
