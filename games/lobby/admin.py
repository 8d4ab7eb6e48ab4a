"""Tables, read-only."""

from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from common.admin import ReadOnly
from games.lobby.models import Place, Table
from games.rule_sets.admin import RulesColumns


class PlaceInline(ReadOnly, admin.TabularInline[Place, Table]):
    model = Place
    fields = ("user",)
    verbose_name_plural = _("seats")


@admin.register(Table)
class TableAdmin(ReadOnly, RulesColumns, admin.ModelAdmin[Table]):
    list_display = ("__str__", "status", "players", "bet_in_coins", "clock", "is_private", "created_at")
    list_filter = ("status",)
    ordering = ("-created_at",)
    fields = (
        *("mode", "house_rules", "players", "length_in_words", "bet_in_coins", "clock", "is_private"),
        *("status", "created_at", "expires_at", "game"),
    )
    inlines = (PlaceInline,)
