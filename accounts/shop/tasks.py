"""The regular task that sends back unanswered presents."""

from celery import shared_task
from django.utils import timezone

from accounts.shop.services import presents


@shared_task(name="shop.expire")
def expire() -> None:
    presents.expire(timezone.now())
