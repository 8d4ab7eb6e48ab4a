"""Games, read-only. The host plays too, so the fields are an allow-list with no cards in it."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.admin import SearchByName
from common.admin import ReadOnly
from games.archive import HAS_SECRET_SCORES
from games.models import Deal, Game, Seat
from games.rule_sets.admin import RulesColumns
from games.store import scores_of


class SeatInline(ReadOnly, admin.TabularInline[Seat, Game]):
    model = Seat
    fields = ("user", "level", "left_at", "coins", "points")


class DealInline(ReadOnly, admin.TabularInline[Deal, Game]):
    model = Deal
    fields = ("starter", "move_count", "ending", "scores")
    readonly_fields = ("scores",)

    @admin.display(description=_("scores"))
    def scores(self, deal: Deal) -> str:
        return " : ".join(map(str, scores_of(deal)))


@admin.register(Game)
class GameAdmin(ReadOnly, RulesColumns, SearchByName, admin.ModelAdmin[Game]):
    list_display = ("__str__", "who", "length_in_words", "bet", "clock", "created_at", "moved_at", "outcome")
    list_filter = ("mode", "players", "outcome")
    search_fields = ("seats__user__name_key",)
    ordering = ("-created_at",)
    fields = (
        *("mode", "house_rules", "players", "length_in_words", "bet", "clock", "is_public"),
        *("created_at", "moved_at", "turn", "deadline", "wake_at"),
        *("finished_at", "outcome", "winner", "scores"),
    )
    inlines = (SeatInline, DealInline)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        return super().get_queryset(request).exclude(HAS_SECRET_SCORES).prefetch_related("seats__user")

    @admin.display(description=_("players"))
    def who(self, game: Game) -> str:
        return ", ".join(str(seat.user or seat.get_level_display()) for seat in game.seats.all())
