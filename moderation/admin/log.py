"""The page of the moderators' log, and the address of the page that adds to it."""

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.urls import URLPattern, path
from django.utils.translation import gettext_lazy as _

from accounts.access import member
from accounts.admin import SearchByName
from common.admin import ReadOnly
from moderation import display, permissions
from moderation.admin.views import act
from moderation.models import Action


@admin.register(Action)
class LogAdmin(ReadOnly, SearchByName, admin.ModelAdmin[Action]):
    list_display = ("what", "player", "reason", "moderator", "created_at")
    list_filter = ("kind",)
    list_select_related = ("player", "moderator", "reverses", "reversal", "report")
    fields = ("what", "player", "game", "reason", "moderator", "created_at")
    search_fields = ("player__name_key", "moderator__name_key")

    def get_urls(self) -> list[URLPattern]:
        return [
            path("take/<slug:key>/<slug:target_id>/", self.admin_site.admin_view(act), name="act"),
            *super().get_urls(),
        ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Action]:
        """Leave out the replies to reports that this moderator may not see, which could give them away."""
        unseen = Q(kind=Action.Kind.CLOSE) & ~Q(report__in=permissions.reports_for(member(request)))
        return super().get_queryset(request).exclude(unseen)

    @admin.display(description=_("action"))
    def what(self, action: Action) -> str:
        headline = display.headline(action)
        if action.is_reversed:
            headline += " ({})".format(_("since reversed"))
        elif action.kind == Action.Kind.CLOSE and action.report:
            headline += f" ({action.report})"
        return f"{headline}. {display.details_text(action)}"
