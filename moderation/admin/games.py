"""Games, read-only, with a moderator's buttons. No page here has a field with cards in it."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.access import member
from games import admin as games
from games.models import Game
from moderation.admin.display import GamePanel
from moderation.dashboard import LATE


class ProgressFilter(admin.SimpleListFilter):
    title = _("progress")
    parameter_name = "progress"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [("running", _("In progress")), ("overdue", _("Overdue"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Game]) -> QuerySet[Game]:
        if self.value() == "running":
            return queryset.filter(finished_at=None)
        if self.value() == "overdue":
            return queryset.filter(wake_at__lt=timezone.now() - LATE)
        return queryset


admin.site.unregister(Game)


@admin.register(Game)
class ModeratedGameAdmin(games.GameAdmin):
    list_filter = (ProgressFilter, *games.GameAdmin.list_filter)  # type: ignore[assignment]
    change_form_template = "admin/game.html"

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        context |= {
            "title": str(context["original"]),
            "subtitle": None,
            "panel": GamePanel.of(member(request), context["original"]),
        }
        return super().render_change_form(request, context, *args, **kwargs)
