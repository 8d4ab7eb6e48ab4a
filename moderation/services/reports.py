"""Reports and appeals: sending one, and closing it."""

from dataclasses import replace
from datetime import datetime

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.locks import lock_users
from accounts.models import User
from common.errors import RefusedError
from moderation.models import Action, Report
from moderation.selectors import appealable
from moderation.services.log import Decision, record

_LONGEST_IN_ALL = 5000


@transaction.atomic
def send(draft: Report, comment: str, now: datetime) -> Report:
    """Save the report. A second one of the same thing, while the first is open, adds its comment to the first."""
    lock_users(draft.reporter_id)
    first = draft.reporter.reports_made.filter(kind=draft.kind, target=draft.target, closed_at=None).first()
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
def close(decision: Decision, report: Report) -> None:
    """Close the report, and send its reporter the decision's reason as the reply. Doing so twice changes nothing."""
    lock_users(report.reporter_id)
    was_open = Report.objects.filter(id=report.id, closed_at=None).update(closed_at=decision.now)
    if was_open:
        details = {"was_acted_on": report.actions.exists(), "is_appeal": report.is_appeal}
        record(replace(decision, report=report), Action.Kind.CLOSE, [report.reporter_id], details=details)
