"""Which entries of the log answer a report, whatever page they were taken from, and which restrict a player."""

from datetime import datetime

from django.db.models import Q, QuerySet

from accounts.models import User
from moderation.models import Action, Report

Kind = Action.Kind
_ON_A_PLAYER = (Kind.WARN, Kind.MUTE, Kind.HIDE, Kind.RENAME, Kind.SUSPEND, Kind.REPLACE)


def reports_like(report: Report) -> QuerySet[Report]:
    """This report and the others of the same thing. Two reports of one player may be about different things."""
    if report.has_message or report.kind == Report.Kind.GAME:
        return Report.objects.filter(kind=report.kind, target=report.target)
    return Report.objects.filter(id=report.id)


def on_subject(report: Report) -> QuerySet[Action]:
    """The measures that stand and were taken about the very thing reported."""
    is_about_it = Q(report__in=reports_like(report))
    if report.kind == Report.Kind.GAME:
        is_about_it |= Q(game=report.game_id, kind__in=(Kind.ANNUL, Kind.REPLACE))
    return _standing().filter(is_about_it)


def on_player(report: Report) -> QuerySet[Action]:
    """The measures that stand and were taken against whoever was reported, since the thing happened."""
    is_of_a_game = report.kind == Report.Kind.GAME
    is_theirs = Q(player__seats__game=report.game_id) if is_of_a_game else Q(player=report.player_id)
    return _standing().filter(is_theirs, kind__in=_ON_A_PLAYER, created_at__gte=_happened_at(report))


def is_hidden(report: Report) -> bool:
    return on_subject(report).filter(kind=Kind.HIDE).exists()


def appealed_in(appeal: Report) -> Action:
    return Action.objects.select_related("reversal").get(id=int(appeal.target))


def restrictions_on(user: User, now: datetime) -> list[int]:
    """The ids of the user's suspension, and of the warnings that they have yet to acknowledge."""
    suspensions = Action.objects.in_force(now).filter(kind=Kind.SUSPEND, player=user)
    warnings = _standing().filter(kind=Kind.WARN, messages__user=user, messages__read_at=None)
    return sorted([*suspensions.values_list("id", flat=True), *warnings.values_list("id", flat=True)])


def _standing() -> QuerySet[Action]:
    return Action.objects.filter(reversal=None).exclude(kind__in=(Kind.CLOSE, Kind.REVERSE))


def _happened_at(report: Report) -> datetime:
    if report.kind == Report.Kind.CHAT:
        return datetime.fromisoformat(report.evidence["lines"][-1]["at"])
    return report.created_at
