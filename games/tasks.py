"""Tasks take ids, and are safe to run twice."""

from uuid import UUID

from celery import shared_task
from django.utils import timezone

from games.services import clock
from games.services.guests import forget_absent_guests


@shared_task(name="games.wake")
def wake(game_id: str) -> None:
    clock.wake(UUID(game_id), timezone.now())


@shared_task(name="games.sweep")
def sweep() -> None:
    clock.sweep(timezone.now())


@shared_task(name="games.tidy")
def tidy() -> None:
    forget_absent_guests(timezone.now())
