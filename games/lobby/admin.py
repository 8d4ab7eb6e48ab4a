"""Tables, read-only."""

from django.contrib import admin

from common.admin import ReadOnly
from games.lobby.models import Place, Table


class PlaceInline(ReadOnly, admin.TabularInline[Place, Table]):
    model = Place
    fields = ("user",)


@admin.register(Table)
class TableAdmin(ReadOnly, admin.ModelAdmin[Table]):
    list_display = ("__str__", "status", "players", "bet", "clock", "is_private", "created_at")
    list_filter = ("status",)
    ordering = ("-created_at",)
    fields = ("mode", "players", "length", "bet", "clock", "is_private", "status", "created_at", "expires_at", "game")
    inlines = (PlaceInline,)
