"""The regular task that has mail and push sent."""

from typing import Any

from celery import shared_task, signals

from accounts.inbox.background import BackgroundDelivery

_delivery = BackgroundDelivery()


@shared_task(name="inbox.deliver")
def deliver() -> None:
    _delivery.wake()


@signals.worker_process_shutdown.connect  # In a prefork worker's children.
@signals.worker_shutdown.connect  # In a worker of any other kind.
def finish_sending(**_signal: Any) -> None:
    _delivery.finish()
