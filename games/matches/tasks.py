"""The Celery task of matches."""

from celery import shared_task
from django.utils import timezone

from games.matches.services import deadlines


@shared_task(name="matches.sweep")
def sweep() -> None:
    deadlines.sweep(timezone.now())
