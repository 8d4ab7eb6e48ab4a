"""Sending tasks by name, because tasks import services and never the other way round."""

from uuid import UUID

from celery import current_app
from django.db import transaction


def wake_worker(game_id: UUID) -> None:
    def send() -> None:
        # By name, because tasks import services and never the other way round.
        current_app.send_task("games.wake", args=[str(game_id)])

    transaction.on_commit(send, robust=True)
