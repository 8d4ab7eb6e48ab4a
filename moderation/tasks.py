"""The regular task that finishes any suspension that a crash interrupted."""

from celery import shared_task
from django.utils import timezone

from moderation.services import players


@shared_task(name="moderation.clear_away")
def clear_away() -> None:
    players.remove_suspended_from_play(timezone.now())
