"""Players, read-only, with a moderator's buttons."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.access import member
from accounts.models import User
from common.admin import ReadOnly
from games.archive import HAS_SECRET_SCORES
from games.kinds import PRACTICE_KINDS
from games.models import Game
from moderation.admin.display import PlayerPanel

_LATEST_GAMES = 20


@admin.register(User)
class PlayerAdmin(ReadOnly, admin.ModelAdmin[User]):
    list_display = ("name", "role", "last_seen")
    list_filter = ("is_guest", "is_staff")
    fields = ("date_joined", "last_seen")
    search_fields = ("name_key",)
    change_form_template = "admin/player.html"

    def get_search_results(self, request: HttpRequest, queryset: QuerySet[User], search_term: str) -> Any:
        may_have_duplicates = False
        return queryset.filter(User.objects.name_like(search_term.strip())), may_have_duplicates

    @admin.display(description=_("name"), ordering="username")
    def name(self, user: User) -> str:
        return user.display_name

    @admin.display(description=_("role"))
    def role(self, user: User) -> object:
        if user.is_guest:
            return _("Guest")
        if user.is_superuser:
            return _("Host")
        if user.is_staff:
            return _("Moderator")
        return ""

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        panel = PlayerPanel.of(member(request), context["original"])
        games = (
            Game.objects.filter(seats__user=panel.player).exclude(kind__in=PRACTICE_KINDS).exclude(HAS_SECRET_SCORES)
        )
        context |= {
            "title": panel.player.display_name,
            "subtitle": None,
            "panel": panel,
            "games": games.prefetch_related("seats__user").order_by("-created_at")[:_LATEST_GAMES],
        }
        return super().render_change_form(request, context, *args, **kwargs)
