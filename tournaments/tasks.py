"""The Celery task of tournaments."""

from celery import shared_task
from django.utils import timezone

from tournaments.services.sweep import sweep


@shared_task(name="tournaments.sweep")
def sweep_tournaments() -> None:
    sweep(timezone.now())
