"""The regular task that tops up players who are short of coins."""

from celery import shared_task
from django.utils import timezone

from accounts.wallet.services import top_up_everyone


@shared_task(name="wallet.top_up")
def top_up() -> None:
    top_up_everyone(timezone.now())
