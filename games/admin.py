"""Games, read-only. The host plays too, so the fields are an allow-list with no cards in it."""

from collections.abc import Sequence

from django.contrib import admin
from django.contrib.humanize.templatetags.humanize import intcomma
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.admin import SearchByName
from common.admin import ReadOnly
from games.archive import HAS_SECRET_SCORES
from games.models import Deal, Game, Seat
from games.names import seat_name, side_name
from games.rule_sets.admin import RulesColumns
from games.store import scores_of

_NOTHING = "-"  # As the admin shows an empty field.


class SeatInline(ReadOnly, admin.TabularInline[Seat, Game]):
    model = Seat
    fields = ("user", "level", "left_at", "coins_won", "points")
    readonly_fields = ("coins_won",)

    @admin.display(description=_("coins won"))
    def coins_won(self, seat: Seat) -> str:
        return intcomma(seat.coins)


class DealInline(ReadOnly, admin.TabularInline[Deal, Game]):
    model = Deal
    fields = ("first_to_play", "move_count", "ending", "scores")
    readonly_fields = ("first_to_play", "scores")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Deal]:
        return super().get_queryset(request).prefetch_related("game__seats__user")

    @admin.display(description=_("starter"))
    def first_to_play(self, deal: Deal) -> str:
        return seat_name(deal.game.seats.all()[deal.starter])

    @admin.display(description=_("scores"))
    def scores(self, deal: Deal) -> str:
        return _by_side(deal.game, scores_of(deal))


@admin.register(Game)
class GameAdmin(ReadOnly, RulesColumns, SearchByName, admin.ModelAdmin[Game]):
    list_display = ("__str__", "who", "outcome", "moved_at", "bet_in_coins", "length_in_words", "clock", "created_at")
    list_filter = ("mode", "players", "outcome")
    search_fields = ("seats__user__name_key",)
    ordering = ("-created_at",)
    fields = (
        *("mode", "house_rules", "players", "length_in_words", "bet_in_coins", "clock", "is_public"),
        *("created_at", "moved_at", "mover", "deadline", "wake_at"),
        *("finished_at", "outcome", "winners", "totals"),
    )
    inlines = (SeatInline, DealInline)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        return super().get_queryset(request).exclude(HAS_SECRET_SCORES).prefetch_related("seats__user")

    @admin.display(description=_("players"))
    def who(self, game: Game) -> str:
        return ", ".join(map(seat_name, game.seats.all()))

    @admin.display(description=_("seat to move"))
    def mover(self, game: Game) -> str:
        return _NOTHING if game.turn is None else seat_name(game.seats.all()[game.turn])

    @admin.display(description=_("winning side"))
    def winners(self, game: Game) -> str:
        return _NOTHING if game.winner is None else side_name(list(game.seats.all()), game.winner, None)

    @admin.display(description=_("scores"))
    def totals(self, game: Game) -> str:
        return _by_side(game, game.scores)


def _by_side(game: Game, scores: Sequence[int]) -> str:
    seats = list(game.seats.all())
    named = (f"{side_name(seats, side, None)} {intcomma(score)}" for side, score in enumerate(scores))
    return " · ".join(named) or _NOTHING
