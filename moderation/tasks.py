from celery import shared_task
from django.utils import timezone

from moderation.services import players


@shared_task(name="moderation.clear_away")
def clear_away() -> None:
    players.clear_away_suspended(timezone.now())
