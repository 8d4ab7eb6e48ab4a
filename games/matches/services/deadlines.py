"""A match's deadline and reminder, and the sweep that acts on them."""

import logging
from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.db.models import F, Q

from accounts.inbox.services import notify
from common import locks
from games.clocks.services import outages
from games.clocks.set_back import SetBack
from games.matches import notices
from games.matches.models import Entrant, Match
from games.matches.services import matches

logger = logging.getLogger(__name__)

# Those who have yet to finish are reminded when this share of the time has passed.
REMINDER_SHARE = 0.8


def start(match: Match, now: datetime) -> None:
    """Start the clock. The caller saves the match."""
    match.created_at = now
    match.remind_at = now + match.duration * REMINDER_SHARE
    match.deadline = now + match.duration


def sweep(now: datetime) -> None:
    """Remind and end the matches that are due. One that raises is logged, and tried again by the next sweep."""
    due = Match.objects.filter(Q(remind_at__lte=now) | Q(deadline__lte=now), finished_at=None)
    if not due.exists():
        return
    outages.note_running(now)  # If the site has just come back, this moves the deadlines.
    for match_id in list(due.values_list("id", flat=True)):
        try:
            _wake(match_id, now)
        except Exception:
            logger.exception("Match %s could not go on", match_id)


def give_back(since: datetime, until: datetime) -> None:
    """Give running matches the time during which the site was down."""
    running = Match.objects.filter(finished_at=None, created_at__lt=until)
    for match_id, created_at in list(running.order_by("id").values_list("id", "created_at")):
        lost = until - max(since, created_at)
        running.filter(id=match_id).update(deadline=F("deadline") + lost, remind_at=F("remind_at") + lost)


def follow_clock_back(change: SetBack) -> None:
    """Leave running matches with the time that they had before the system clock was set back."""
    for match in locks.lock(Match.objects.filter(finished_at=None).order_by("id")):
        began = match.created_at
        if change.is_by_old_clock(began, match.deadline, match.deadline - began - match.duration):
            match.deadline = change.moved(match.deadline, began)
            match.remind_at = match.remind_at and change.moved(match.remind_at, began)
            match.created_at = change.beginning(began)
            match.save(update_fields=["deadline", "remind_at", "created_at"])


@transaction.atomic
def _wake(match_id: UUID, now: datetime) -> None:
    match = matches.lock(id=match_id)
    if match.is_over:
        return
    if match.deadline <= now:
        matches.end(match, now)
    elif match.remind_at and match.remind_at <= now:
        yet_to_finish = match.entrants.filter(status=Entrant.Status.PLAYING)
        notify(yet_to_finish.values_list("user", flat=True), notices.REMINDER, match.id, now)
        match.remind_at = None
        match.save(update_fields=["remind_at"])
