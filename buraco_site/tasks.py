"""Celery tasks of the site as a whole."""

from celery import shared_task
from django.utils import timezone

from buraco_site.backups import nightly


@shared_task(name="site.back_up")
def back_up() -> None:
    nightly.back_up_if_due(timezone.now())
