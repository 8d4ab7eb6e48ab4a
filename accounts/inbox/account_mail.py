"""The queue of mail that a user has just asked for: a confirmation or a password reset."""

import logging
from datetime import datetime, timedelta
from functools import partial

from celery import current_app
from django.conf import settings
from django.core.mail import EmailMessage
from django.db import transaction
from django.utils import timezone

from accounts.inbox import mail, smtp
from accounts.inbox.models import Letter
from accounts.inbox.parcels import Errand, Message, Parcel

logger = logging.getLogger(__name__)

# Longer than a mail server's daily limit lasts, and shorter than the links in these mails do.
GIVE_UP_AFTER = timedelta(days=2)


def enqueue(to: str, subject: str, body: str, now: datetime) -> None:
    if not settings.MAIL_ENABLED:
        return
    Letter.objects.create(to=to, subject=subject, body=body, created_at=now, send_after=now)

    def wake_worker() -> None:
        current_app.send_task("inbox.deliver")

    transaction.on_commit(wake_worker, robust=True)


def errands(now: datetime) -> list[Errand]:
    """The letters that are due, new ones first. Those that have waited too long are deleted."""
    for letter in Letter.objects.filter(created_at__lt=now - GIVE_UP_AFTER):
        logger.warning("Letter %s was never sent, and has been given up. %s", letter.id, letter.failure)
        letter.delete()
    due = Letter.objects.filter(send_after__lte=now).order_by("attempts", "id").values_list("id", flat=True)
    return [Errand(mail.LANE, f"Letter {letter_id}", partial(_prepare, letter_id)) for letter_id in due]


def _prepare(letter_id: int) -> Parcel | None:
    letter = _claim(letter_id, timezone.now())
    if letter is None:
        return None
    email = EmailMessage(letter.subject, letter.body, mail.sender(), to=[letter.to])
    return Parcel([letter], Message(partial(smtp.send, email)), Letter.objects.filter(id=letter_id).delete)


@transaction.atomic
def _claim(letter_id: int, now: datetime) -> Letter | None:
    letter = Letter.objects.select_for_update().filter(id=letter_id, send_after__lte=now).first()
    if letter:
        letter.claim(now)
    return letter
