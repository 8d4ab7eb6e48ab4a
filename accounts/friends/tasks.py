"""The regular task that clears away crashed web processes."""

from celery import shared_task
from django.utils import timezone

from accounts.friends.services import presence


@shared_task(name="friends.forget_crashed")
def forget_crashed() -> None:
    presence.forget_crashed(timezone.now())
