"""The queue of reports and appeals, and the page on which one is judged."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils import timezone
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from accounts.access import member
from common.admin import ReadOnly
from common.errors import RefusedError
from common.http import SeeOther
from moderation import permissions
from moderation.admin.display import ReportPanel
from moderation.admin.views import next_in_queue
from moderation.forms import ReplyForm, WhoseAccountForm
from moderation.models import Report
from moderation.services import reports
from moderation.services.log import Decision

_GIST_LENGTH = 60


class StateFilter(admin.SimpleListFilter):
    """Waiting or dealt with. With nothing chosen, it shows those that are waiting."""

    title = _("state")
    parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [("closed", _("Dealt with"))]

    def choices(self, changelist: Any) -> Any:
        unfiltered, *others = super().choices(changelist)
        return [{**unfiltered, "display": _("Waiting")}, *others]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Report]) -> QuerySet[Report]:
        return queryset.filter(closed_at__isnull=self.value() != "closed")


@admin.register(Report)
class ReportAdmin(ReadOnly, admin.ModelAdmin[Report]):
    list_display = ("__str__", "gist", "reporter", "created_at")
    list_filter = (StateFilter, "kind")
    list_select_related = ("reporter",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        """Those that wait come oldest first, and those that are closed newest first."""
        order = "-id" if StateFilter.parameter_name in request.GET else "id"
        return permissions.reports_for(member(request)).order_by(order)

    @admin.display(description=_("what was said"))
    def gist(self, report: Report) -> str:
        words = report.evidence["words"] if report.has_message else report.comment
        return Truncator(words).chars(_GIST_LENGTH)

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        """The report, all that is needed to judge it, and the form that closes it."""
        if not self.has_view_permission(request):
            raise PermissionDenied
        report = self.get_object(request, object_id)
        if report is None:
            raise Http404
        moderator = member(request)
        whose = WhoseAccountForm(request.POST if "player" in request.POST else None)
        if whose.is_valid():
            try:
                reports.name_player(moderator, report, whose.cleaned_data["player"])
            except RefusedError as refusal:
                whose.add_error(None, str(refusal))
            else:
                return SeeOther(request.path)
        form = ReplyForm(request.POST if request.method == "POST" and not whose.is_bound else None)
        if report.asks_for_help:  # Its sender cannot read a reply here.
            del form.fields["reason"]
        if form.is_valid():
            decision = Decision(moderator, form.cleaned_data.get("reason", ""), timezone.now())
            try:
                was_open = reports.close(decision, report)
            except RefusedError as refusal:
                form.add_error(None, str(refusal))
            else:
                if not was_open:
                    messages.warning(request, _("It had already been dealt with, so nothing more was sent."))
                elif report.reporter and report.reporter.is_active:
                    messages.success(request, _("It is closed, and the sender has been told."))
                else:
                    messages.success(request, _("It is closed."))
                return SeeOther(next_in_queue(moderator))
        context = {
            "title": str(report),
            "opts": self.opts,
            "report": report,
            "form": form,
            "whose": whose,
            "shown": ReportPanel.of(moderator, report),
            "skip": next_in_queue(moderator, after=report.id),
        }
        return TemplateResponse(request, "admin/report.html", self.admin_site.each_context(request) | context)
