"""The lobby's Celery task."""

from celery import shared_task
from django.utils import timezone

from games.lobby.services.chat import forget_closed_rooms
from games.lobby.services.tables import expire_stale


@shared_task(name="lobby.expire")
def expire() -> None:
    expire_stale(timezone.now())
    forget_closed_rooms(timezone.now())
