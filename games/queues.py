"""Sending the tasks in `games.tasks`. They go by name, because tasks import services and never the other way round."""

from uuid import UUID

from celery import current_app
from django.db import transaction


def send(task: str, *arguments: object) -> None:
    current_app.send_task(task, args=arguments)


def send_on_commit(task: str, *arguments: object) -> None:
    """If the broker is down, that is logged and the commit stands."""

    def send_now() -> None:
        send(task, *arguments)

    transaction.on_commit(send_now, robust=True)


def wake_worker(game_id: UUID) -> None:
    """Have a worker do what the game is due for. If this is lost, the next sweep finds the game."""
    send_on_commit("games.wake", str(game_id))
