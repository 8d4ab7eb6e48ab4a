"""What a moderator sees of a player or a game, wherever it comes up, and the buttons beside it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from django.db.models import Model, QuerySet
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from accounts.wallet.selectors import Balance, balance_of
from common.errors import RefusedError
from games.models import Game, Seat
from games.names import seat_name
from games.rankings.profiles import Career, Reliability
from moderation import permissions
from moderation.admin.actions import ACTIONS
from moderation.models import Action, Report

_HISTORY = 20


class Button(NamedTuple):
    label: object
    address: str

    @classmethod
    def of(cls, key: str, target: Model, report: Report | None) -> Self:
        return cls(
            ACTIONS[key].label,
            reverse("admin:act", args=[key, target.pk]) + (f"?report={report.id}" if report else ""),
        )


@dataclass(frozen=True)
class PlayerPanel:
    player: User
    conflict: str
    buttons: list[Button]
    history: list[tuple[Action, Button | None]]
    reports: QuerySet[Report]
    balance: Balance
    reliability: Reliability
    is_silenced: bool
    is_suspended: bool

    @classmethod
    def of(cls, moderator: User, player: User, report: Report | None = None) -> Self:
        conflict, now = conflict_in(permissions.check_player, moderator, player), timezone.now()
        keys = [] if conflict else ["warn", "mute", "suspend", "rename", *(() if report else ("coins", "reset"))]
        in_force = {"mute": player.is_silenced(now), "suspend": player.is_suspended(now)}
        keys = [key for key in keys if not in_force.get(key)]
        if moderator.is_superuser and player.is_member and player.is_active and not (report or player.is_superuser):
            keys.append("dismiss" if player.is_staff else "appoint")
        history = [
            (action, Button.of("reverse", action, report) if action.can_be_reversed and not conflict else None)
            for action in latest(player.actions.all())
        ]
        return cls(
            player,
            conflict,
            [Button.of(key, player, report) for key in keys],
            history,
            permissions.reports_for(moderator)
            .filter(player=player)
            .exclude(id=report.id if report else 0)
            .order_by("-id")[:_HISTORY],
            balance_of(player),
            Career(player, None).reliability,
            player.is_silenced(now),
            player.is_suspended(now),
        )


@dataclass(frozen=True)
class GamePanel:
    game: Game
    conflict: str
    buttons: list[Button]
    seats: list[tuple[Seat, str, Button | None]]
    history: list[tuple[Action, None]]

    @classmethod
    def of(cls, moderator: User, game: Game, report: Report | None = None) -> Self:
        conflict = conflict_in(permissions.check_game, moderator, game)
        keys = [] if conflict or game.is_annulled else ["extend", "annul"] if game.deadline else ["annul"]
        seats = [
            (
                seat,
                seat_name(seat),
                Button.of("replace", seat, report)
                if keys and seat.user and seat.is_person and not (game.is_over or seat.user.is_staff)
                else None,
            )
            for seat in game.seats.select_related("user")
        ]
        history = [(action, None) for action in latest(game.actions.all())]
        return cls(game, conflict, [Button.of(key, game, report) for key in keys], seats, history)


def latest(actions: QuerySet[Action]) -> QuerySet[Action]:
    return actions.select_related("moderator", "player", "reversal", "reverses").order_by("-id")[:_HISTORY]


def conflict_in(check: Callable[[User, Any], None], moderator: User, subject: object) -> str:
    try:
        check(moderator, subject)
    except RefusedError as refusal:
        return str(refusal)
    return ""
