"""Reports, appeals and requests for help: sending one, and closing it."""

from dataclasses import replace
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.inbox.services import notify
from accounts.locks import lock_users
from accounts.models import User
from common.errors import RefusedError
from moderation import measures, notices, permissions
from moderation.models import Action, Report
from moderation.selectors import appealable
from moderation.services.log import Decision, record

_LONGEST_IN_ALL = 5000
_MOST_WAITING_FOR_HELP = 100
# Anyone can send a request, so a run of them must not become a run of mail.
_BETWEEN_CALLS_FOR_HELP = timedelta(hours=1)


@transaction.atomic
def send(draft: Report, comment: str, now: datetime) -> Report:
    """Save the report. A second one of the same thing, while the first is open, adds its comment to the first."""
    lock_users(*_senders_of(draft))
    first = Report.objects.filter(reporter=draft.reporter, kind=draft.kind, target=draft.target, closed_at=None).first()
    if first is None:
        draft.comment = comment
        draft.created_at = now
        draft.save()
        return draft
    if comment not in first.comment:
        first.comment = f"{first.comment}\n\n{comment}".strip()
        if len(first.comment) > _LONGEST_IN_ALL:
            raise RefusedError(_("You have already reported this, and your report has no room for more."))
        first.save(update_fields=["comment"])
    return first


@transaction.atomic
def appeal(user: User, text: str, now: datetime) -> None:
    lock_users(user.id)
    suspension = appealable(user, now)
    if suspension is None:
        raise RefusedError(_("There is no suspension left to appeal."))
    evidence = {"subject": user.username, "words": suspension.reason}
    draft = Report(kind=Report.Kind.APPEAL, target=str(suspension.id), reporter=user, player=user, evidence=evidence)
    send(draft, text, now)


@transaction.atomic
def ask_for_help(name: str, contact: str, comment: str, now: datetime) -> Report:
    """Queue a request from someone who cannot sign in. The very same one, sent again while it waits, is queued once."""
    player = User.objects.signing_in_as(name)
    if player and not (player.is_member and player.is_active):
        player = None
    waiting = Report.objects.awaiting_help()
    evidence = {"subject": name, "contact": contact}
    if same := waiting.filter(evidence=evidence, comment=comment).first():
        return same
    if waiting.count() >= _MOST_WAITING_FOR_HELP:
        raise RefusedError(_("Too many requests are waiting. Try again tomorrow, or ask whoever invited you."))
    if not waiting.filter(created_at__gt=now - _BETWEEN_CALLS_FOR_HELP).exists():
        notify((each.id for each in permissions.moderators()), notices.HELP, "help", now)
    return Report.objects.create(
        kind=Report.Kind.HELP, player=player, evidence=evidence, comment=comment, created_at=now
    )


def name_player(moderator: User, report: Report, player: User) -> None:
    """Say whose account a request for help is about, since its sender may remember only part of the name."""
    permissions.check_report(moderator, report)
    permissions.check_other_player(moderator, player)
    unanswered = permissions.requests_for_help(moderator).filter(id=report.id).exclude(actions__isnull=False)
    if not unanswered.update(player=player):
        raise RefusedError(_("This request has already been answered."))


def forget_requests_for_help(user: User) -> None:
    """Close and empty those that name an account which is being deleted. The log may point to them, so they stay."""
    requests = user.reports_against.filter(kind=Report.Kind.HELP)
    requests.filter(closed_at=None).update(closed_at=timezone.now())
    requests.update(evidence={"subject": "", "contact": ""}, comment="")


@transaction.atomic
def close(decision: Decision, report: Report) -> bool:
    """Close the report, and send its reporter the decision's reason as the reply. Returns whether it was still open."""
    lock_users(*_senders_of(report))
    was_open = Report.objects.filter(id=report.id, closed_at=None).update(closed_at=decision.now)
    if was_open:
        _record_outcome(decision, report)
    return bool(was_open)


@transaction.atomic
def correct_outcomes(decision: Decision, report: Report) -> None:
    """After a measure, write again to those who reported the same thing and were told that none was taken."""
    if report.is_appeal or not measures.on_subject(report).exists():
        return
    closed = measures.reports_like(report).exclude(closed_at=None).exclude(reporter=None)
    closed &= permissions.reports_for(decision.moderator)
    lock_users(*closed.values_list("reporter", flat=True))
    told_of_a_measure = Action.objects.filter(kind=Action.Kind.CLOSE, details__was_acted_on=True)
    for each in closed.exclude(id__in=told_of_a_measure.values("report")):
        _record_outcome(replace(decision, reason=""), each)


def _record_outcome(decision: Decision, report: Report) -> None:
    details = {
        "is_appeal": report.is_appeal,
        "was_acted_on": measures.on_subject(report).exists(),
        "was_player_acted_on": not report.asks_for_help and measures.on_player(report).exists(),
    }
    record(replace(decision, report=report), Action.Kind.CLOSE, _senders_of(report), details=details)


def _senders_of(report: Report) -> list[int]:
    return [report.reporter_id] if report.reporter_id else []
