"""Writing to the log, and telling the players whom an entry concerns."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import Q

from accounts.inbox.services import notify
from accounts.locks import lock_users
from accounts.models import User
from common import sockets
from common.locks import check_locked_where
from moderation import notices, permissions
from moderation.models import Action, Message, Report

_IS_STANDING_WARNING = Q(action__kind=Action.Kind.WARN, action__reversal=None)


@dataclass(frozen=True)
class Decision:
    """What every action has: who took it, why, when, and the report that led to it, if any."""

    moderator: User
    reason: str
    now: datetime
    report: Report | None = None


def record(decision: Decision, kind: Action.Kind, tell: Iterable[int], **fields: Any) -> Action:
    """Add an entry to the log, and send it to the users in `tell`.

    Their rows change, and users are locked before any table, game or wallet, so the caller locks them first.
    """
    told = set(tell)
    for user_id in told:
        check_locked_where(User, id=user_id)
    if decision.report:
        permissions.check_report(decision.moderator, decision.report)
    action = Action.objects.create(
        kind=kind,
        moderator=decision.moderator,
        reason=decision.reason,
        report=decision.report,
        created_at=decision.now,
        **fields,
    )
    Message.objects.bulk_create(Message(user_id=user_id, action=action) for user_id in told)
    notify(told, notices.MESSAGE, f"action/{action.id}", decision.now)
    for user_id in told:
        _update_user_from_log(user_id, decision.now)
    return action


@transaction.atomic
def mark_read(user: User, now: datetime, *, acknowledged_up_to: int = 0) -> None:
    """Mark the user's messages as read. A warning that stands counts only if they acknowledged a page with it."""
    lock_users(user.id)
    unread = user.moderator_messages.filter(read_at=None)
    is_read = ~_IS_STANDING_WARNING | Q(id__lte=acknowledged_up_to)
    unread.filter(is_read).update(read_at=now)
    _update_user_from_log(user.id, now)


def _update_user_from_log(user_id: int, now: datetime) -> None:
    """Work out from the log what is kept on the user's row."""
    in_force = Action.objects.in_force(now).filter(player=user_id).order_by("expires_at")
    ends = dict(in_force.values_list("kind", "expires_at"))  # The latest of each kind.
    unread = Message.objects.filter(user=user_id, read_at=None)
    User.objects.filter(id=user_id).update(
        silenced_until=ends.get(Action.Kind.MUTE),
        suspended_until=ends.get(Action.Kind.SUSPEND),
        has_news_from_moderators=unread.exists(),
        must_acknowledge=unread.filter(_IS_STANDING_WARNING).exists(),
    )
    sockets.send(sockets.topic_changed("games", [user_id]))
