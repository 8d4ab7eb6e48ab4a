"""The one page on which any measure is taken."""

from dataclasses import replace
from http import HTTPStatus
from typing import Any

from django.contrib import admin, messages
from django.core.cache import cache
from django.core.exceptions import ObjectDoesNotExist, PermissionDenied, ValidationError
from django.db.models import Model
from django.http import Http404, HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.access import member
from accounts.models import User
from common.errors import RefusedError
from common.http import SeeOther, link_to
from games.models import Seat
from moderation import permissions, selectors
from moderation.admin.actions import ACTIONS, AdminAction
from moderation.forms import HoursForm, ReasonForm
from moderation.models import Action, Report
from moderation.roles import MODERATE
from moderation.services import reports
from moderation.services.log import Decision

_REMEMBER_SECONDS = 3600


def act(request: HttpRequest, key: str, target_id: str) -> HttpResponse:
    if not request.user.has_perm(MODERATE):
        raise PermissionDenied
    admin_action, target, report = _find(request, key, target_id)
    form = admin_action.form(request.POST if request.method == "POST" else None)
    if report is None or report.closed_at or report.is_appeal:
        del form.fields["close"]
    elif key == "hide" or report.asks_for_help:  # A warning often follows the one, and the link is yet to be sent.
        form.fields["close"].initial = False
    if isinstance(target, Action) and target.kind == Action.Kind.SUSPEND and not target.had_expired(timezone.now()):
        admin_action = replace(admin_action, label=_("Lift the suspension"))
    if isinstance(target, Action) and target.kind != Action.Kind.SUSPEND:
        admin_action = replace(admin_action, explanation=_("The log keeps both entries."))
    if isinstance(target, Seat) and not target.game.bet:
        explanation = _("It counts as leaving. The game goes on with a computer in the seat.")
        admin_action = replace(admin_action, explanation=explanation)
    mover = selectors.on_the_clock(target) if key == "extend" else None
    context = admin.site.each_context(request) | {
        "title": f"{admin_action.label}: {mover.display_name if mover else _name_of(target)}",
        "admin_action": admin_action,
        "form": form,
        "back": admin_url_of(report or target),
    }
    if form.is_valid():
        decision = Decision(member(request), form.cleaned_data["reason"], timezone.now(), report)
        try:
            result = _take_once(admin_action, decision, target, form)
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
        else:
            if isinstance(result, str):  # Only a password reset gives back a path.
                link = link_to(request, result)
                return TemplateResponse(request, "admin/reset_link.html", context | {"link": link})
            messages.success(request, _("Done, and written in the log."))
            is_closed = report is not None and selectors.is_closed_now(report)
            return SeeOther(next_in_queue(member(request)) if is_closed else admin_url_of(report or target))
    if isinstance(form, HoursForm):
        form.aim_at(target.turn_number)
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
    return TemplateResponse(request, "admin/act.html", context, status=status)


def next_in_queue(moderator: User, after: int = 0) -> str:
    report = permissions.reports_for(moderator).filter(closed_at=None, id__gt=after).order_by("id").first()
    return admin_url_of(report) if report else reverse("admin:index")


def admin_url_of(thing: Model) -> str:
    """The admin's page for it. A seat leads to its game, and an entry of the log to its player if it has one."""
    shown = thing
    if isinstance(thing, Seat):
        shown = thing.game
    elif isinstance(thing, Action) and thing.player:
        shown = thing.player
    return reverse(f"admin:{shown._meta.app_label}_{shown._meta.model_name}_change", args=[shown.pk])


def _find(request: HttpRequest, key: str, target_id: str) -> tuple[AdminAction, Any, Report | None]:
    """The action and its target, and the report that led to it if there is one."""
    visible_reports = permissions.reports_for(member(request))
    try:
        admin_action = ACTIONS[key]
        if admin_action.target is Report:
            report = visible_reports.get(pk=target_id)
            return admin_action, report, report
        target = admin_action.target._default_manager.get(pk=target_id)
        report_id = request.GET.get("report")
        return admin_action, target, visible_reports.get(id=report_id) if report_id else None
    except (KeyError, ValueError, ValidationError, ObjectDoesNotExist):
        raise Http404 from None


def _take_once(admin_action: AdminAction, decision: Decision, target: Model, form: ReasonForm) -> object:
    """A form that is sent twice, as by a double tap, must not give its coins or its hours twice."""
    key = f"measure/{decision.moderator.id}/{form.cleaned_data['key']}"
    if form.cleaned_data["key"] and not cache.add(key, True, _REMEMBER_SECONDS):
        raise RefusedError(_("This form has already been sent, and was acted on once. To do it again, open it again."))
    try:
        result = admin_action.take(decision, target, form)
    except RefusedError:
        cache.delete(key)
        raise
    if decision.report:
        reports.correct_outcomes(decision, decision.report)
        if form.cleaned_data.get("close"):
            reports.close(replace(decision, reason=""), decision.report)
    return result


def _name_of(target: Model) -> object:
    if isinstance(target, Action):
        if target.kind == Action.Kind.SUSPEND:
            return target.player
        return f"{target}, {target.player or target.moderator}"
    if isinstance(target, Report):
        return target.evidence["subject"]
    if isinstance(target, Seat) and target.user:
        return target.user
    return target
