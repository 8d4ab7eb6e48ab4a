"""The admin's front page, and its page of leads."""

from datetime import timedelta
from typing import Any

from django.contrib import admin
from django.core.exceptions import BadRequest, PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, path
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.access import member
from accounts.friends import selectors
from accounts.inbox.selectors import failed_mail
from accounts.models import User
from games.models import Game, Uptime
from moderation import leads, permissions
from moderation.enrolment import views as enrolment
from moderation.hosting import views as hosting
from moderation.roles import MODERATE
from moderation.selectors import controls, unclaimed_members

# The sweep runs every five seconds, so anything a minute late is stuck.
LATE = timedelta(minutes=1)
_ACTIVE_WITHIN = timedelta(days=7)


class DashboardSite(admin.AdminSite):
    index_title = _("Dashboard")
    index_template = "admin/dashboard.html"

    def get_urls(self) -> list[URLPattern | URLResolver]:
        return [
            path("leads/", self.admin_view(self.leads), name="leads"),
            path("check/", self.admin_view(hosting.check), name="check"),
            path("members/add/", self.admin_view(enrolment.add_members), name="add-members"),
            path("members/cards/", self.admin_view(enrolment.choose_cards), name="cards"),
            path("members/cards/<slug:key>/", self.admin_view(enrolment.sheet), name="sheet"),
            *super().get_urls(),
        ]

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        heading = _("%(site)s administration") % {"site": controls().name}
        return super().each_context(request) | {"site_header": heading, "site_title": heading}

    def has_permission(self, request: HttpRequest) -> bool:
        # The admin looks rows up by keys that it has not validated, and PostgreSQL fails on a NUL.
        posted = (value for _name, values in request.POST.lists() for value in values)
        if any("\0" in text for text in (request.path, *posted)):
            raise BadRequest
        return super().has_permission(request)

    def index(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> TemplateResponse:
        figures = _figures(member(request)) if request.user.has_perm(MODERATE) else {}
        checklist = hosting.checklist_context(request) if member(request).is_superuser else {}
        return super().index(request, figures | checklist)

    def password_change(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        """Go to the site's own page. The admin sets no password, not even one's own."""
        return redirect("account_change_password")

    def leads(self, request: HttpRequest) -> HttpResponse:
        if not request.user.has_perm(MODERATE):
            raise PermissionDenied
        now = timezone.now()
        context = {
            "title": _("Leads"),
            "days": leads.WINDOW.days,
            "flows": leads.one_way_flows(now),
            "resignations": leads.quick_resignations(now),
            "leavers": leads.habitual_leavers(now),
        }
        return TemplateResponse(request, "admin/leads.html", self.each_context(request) | context)


def _figures(moderator: User) -> dict[str, object]:
    now = timezone.now()
    queue = permissions.reports_for(moderator).filter(closed_at=None)
    has_signed_in = User.objects.members().exclude(id__in=unclaimed_members())
    swept_at = Uptime.objects.values_list("last_seen_running", flat=True).first()
    return {
        "is_moderator": True,
        "open_reports": queue.count(),
        "first_report": queue.order_by("id").first(),
        "here_now": selectors.here(moderator, now).count(),
        "active_players": has_signed_in.filter(last_seen__gt=now - _ACTIVE_WITHIN).count(),
        "overdue_games": Game.objects.filter(wake_at__lt=now - LATE).count(),
        "failed_mail": failed_mail().number,
        "swept_at": swept_at,
        "is_sweep_late": swept_at is None or abs(now - swept_at) > LATE,
    }
