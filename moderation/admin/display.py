"""What a moderator sees of a player, a game or a report, and the buttons beside it."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple, Self

from django.db.models import Model, QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.wallet.selectors import Balance, balance_of
from common.errors import RefusedError
from games.models import Game, Seat
from games.names import seat_name
from games.rankings.profiles import Career, Reliability
from moderation import measures, permissions, selectors
from moderation.admin.actions import ACTIONS
from moderation.models import Action, Report

_HISTORY = 20  # How many earlier decisions and reports are listed.
_SHORT_CHAT = 8  # A chat of fewer lines starts unfolded.


class Button(NamedTuple):
    label: object
    address: str

    @classmethod
    def of(cls, key: str, target: Model, report: Report | None) -> Self:
        """A link to the form for one of `ACTIONS`. It names the report that is being dealt with, if there is one."""
        address = reverse("admin:act", args=[key, target.pk])
        if report:
            address += f"?report={report.id}"
        return cls(ACTIONS[key].label, address)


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
        now = timezone.now()
        is_help = report is not None and report.awaits_help_for(player.id)
        conflict = conflict_in(permissions.check_helper if is_help else permissions.check_player, moderator, player)
        keys = [] if conflict else _measures_for(player, report, now)
        if report is None and _may_change_role(moderator, player):
            keys += _roles_for(player)
        authors_conflict = conflict and conflict_in(permissions.check_author, moderator, player)
        history = []
        for action in selectors.latest_actions(player.actions.all(), _HISTORY):
            is_barred = authors_conflict if action.kind == Action.Kind.HIDE else conflict
            may_reverse = action.can_be_reversed and not (is_barred or is_help)
            history.append((action, Button.of("reverse", action, report) if may_reverse else None))
        other_reports = permissions.reports_for(moderator).filter(player=player)
        if report:
            other_reports = other_reports.exclude(id=report.id)
        return cls(
            player=player,
            conflict=conflict,
            buttons=[Button.of(key, player, report) for key in keys],
            history=history,
            reports=other_reports.order_by("-id")[:_HISTORY],
            balance=balance_of(player),
            reliability=Career(player, None).reliability,
            is_silenced=player.is_silenced(now),
            is_suspended=player.is_suspended(now),
        )

    @property
    def has_clean_record(self) -> bool:
        return not self.history and not self.reports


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
        may_act = not conflict and not game.is_annulled
        keys = []
        if may_act and game.deadline:
            keys.append("extend")
        if may_act:
            keys.append("annul")
        seats = []
        for seat in game.seats.select_related("user"):
            may_replace = may_act and not game.is_over and _is_ordinary_player(seat)
            seats.append((seat, seat_name(seat), Button.of("replace", seat, report) if may_replace else None))
        buttons = [Button.of(key, game, report) for key in keys]
        return cls(game, conflict, buttons, seats, _history_without_buttons(game.actions.all()))


@dataclass(frozen=True)
class ReportPanel:
    """A report or an appeal, with all that is needed to judge it."""

    report: Report
    conflict: str
    player: PlayerPanel | None
    game: GamePanel | None
    is_hidden: bool
    may_hide: bool
    suspension: Action | None
    """The one that is appealed."""

    @classmethod
    def of(cls, moderator: User, report: Report) -> Self:
        is_hidden = report.has_message and measures.is_hidden(report)
        has_visible_message = report.has_message and not is_hidden
        return cls(
            report=report,
            conflict=conflict_in(permissions.check_report, moderator, report),
            player=PlayerPanel.of(moderator, report.player, report) if report.player else None,
            game=GamePanel.of(moderator, report.game, report) if report.game else None,
            is_hidden=is_hidden,
            may_hide=has_visible_message and not conflict_in(permissions.check_author, moderator, report.player),
            suspension=measures.appealed_in(report) if report.is_appeal else None,
        )

    @property
    def byline(self) -> str:
        sent_at = date_format(timezone.localtime(self.report.created_at), "j M Y, H:i")
        if self.report.reporter is None:
            return _("Sent from the sign-in page, %(date)s.") % {"date": sent_at}
        message = (
            _("Appealed by %(name)s, %(date)s.") if self.report.is_appeal else _("Reported by %(name)s, %(date)s.")
        )
        return message % {"name": self.report.reporter.display_name, "date": sent_at}

    @property
    def is_about_a_game(self) -> bool:
        return self.report.kind == Report.Kind.GAME

    @property
    def may_name_player(self) -> bool:
        return self.report.asks_for_help and not self.report.closed_at and not self.report.actions.exists()

    @property
    def likely_players(self) -> list[User]:
        """Whom else a request for help may be from."""
        likely = selectors.players_named_like(self.report.evidence["subject"])
        return [player for player in likely if player != self.report.player]

    @property
    def has_short_chat(self) -> bool:
        return len(self.report.evidence.get("lines", ())) < _SHORT_CHAT

    @property
    def players_conflict(self) -> str:
        """Why the moderator may not act on the player, unless the report's own conflict has already said so."""
        if self.player is None or self.player.conflict == self.conflict:
            return ""
        if self.may_hide:
            message = _("%(name)s is a member of staff, so you can hide the message but take no other measure.")
            return message % {"name": self.player.player.display_name}
        return self.player.conflict

    @property
    def buttons(self) -> list[Button]:
        """Those that act on the very thing reported: lifting the suspension, or hiding the message."""
        report = self.report
        if self.may_hide:
            return [Button.of("hide", report, report)]
        if self.suspension and self.is_still_suspended and self.player and not self.player.conflict:
            return [Button.of("reverse", self.suspension, report)._replace(label=_("Lift the suspension"))]
        return []

    @property
    def is_still_suspended(self) -> bool:
        suspension = self.suspension
        return suspension is not None and suspension.can_be_reversed and not suspension.had_expired(timezone.now())

    @property
    def history(self) -> list[tuple[Action, None]]:
        return _history_without_buttons(self.report.actions.all())

    @property
    def closing_heading(self) -> str:
        return _("Or turn it down") if self.is_still_suspended else self.closing_label

    @property
    def closing_label(self) -> str:
        if not self.report.is_appeal:
            return _("Close the report")
        return _("Turn the appeal down") if self.is_still_suspended else _("Answer the appeal")


def _measures_for(player: User, report: Report | None, now: datetime) -> list[str]:
    if report and report.asks_for_help:
        return [] if report.closed_at else ["reset"]
    keys = ["warn"]
    if not player.is_silenced(now):
        keys.append("mute")
    if not player.is_suspended(now):
        keys.append("suspend")
    keys.append("rename")
    if report is None:
        keys += ["coins", "reset"]
    return keys


def _may_change_role(moderator: User, player: User) -> bool:
    return moderator.is_superuser and player.is_member and player.is_active and player != moderator


def _roles_for(player: User) -> list[str]:
    if player.is_superuser:
        return ["demote"]
    return ["dismiss", "promote"] if player.is_staff else ["appoint"]


def _is_ordinary_player(seat: Seat) -> bool:
    return seat.user is not None and seat.is_person and not seat.user.is_staff


def _history_without_buttons(actions: QuerySet[Action]) -> list[tuple[Action, None]]:
    return [(action, None) for action in selectors.latest_actions(actions, _HISTORY)]


def conflict_in(check: Callable[[User, Any], None], moderator: User, subject: object) -> str:
    """Why the moderator may not act on the subject. It is empty if they may."""
    try:
        check(moderator, subject)
    except RefusedError as refusal:
        return str(refusal)
    return ""
