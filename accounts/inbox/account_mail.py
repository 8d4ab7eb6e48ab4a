"""The queue of mail that a user has just asked for: a confirmation or a password reset."""

import logging
from datetime import datetime, timedelta

from celery import current_app
from django.conf import settings
from django.core.mail import EmailMessage
from django.db import transaction
from django.utils import timezone

from accounts.inbox import mail, smtp
from accounts.inbox.models import Letter

logger = logging.getLogger(__name__)

GIVE_UP_AFTER = timedelta(days=1)


def enqueue(to: str, subject: str, body: str, now: datetime) -> None:
    if not settings.MAIL_ENABLED:
        return
    Letter.objects.create(to=to, subject=subject, body=body, created_at=now, send_after=now)

    def wake_worker() -> None:
        current_app.send_task("inbox.deliver")

    transaction.on_commit(wake_worker, robust=True)


def send_due() -> None:
    Letter.objects.filter(created_at__lt=timezone.now() - GIVE_UP_AFTER).delete()
    while letter := _claim_next(timezone.now()):
        try:
            smtp.send(EmailMessage(letter.subject, letter.body, mail.sender(), to=[letter.to]))
        except OSError as error:
            logger.warning("Could not send a mail, and will try again: %s", error)
            if isinstance(error, smtp.ServerDownError):
                return
        else:
            letter.delete()


@transaction.atomic
def _claim_next(now: datetime) -> Letter | None:
    due = Letter.objects.select_for_update().filter(send_after__lte=now)
    letter = due.order_by("attempts", "id").first()
    if letter:
        letter.claim(now)
    return letter
