import os
from contextlib import nullcontext
from typing import Any

from daphne.management.commands.runserver import Command as DaphneCommand
from django.conf import settings
from django.utils.autoreload import DJANGO_AUTORELOAD_ENV

from buraco_site.backends.embedded import worker
from buraco_site.backends.embedded.lock import single_server_lock


class Command(DaphneCommand):  # type: ignore[misc]
    """Django's reloading server, with the worker that plays the computer's turns."""

    def handle(self, *args: Any, **options: Any) -> None:
        is_reloaded_child = DJANGO_AUTORELOAD_ENV in os.environ  # Its parent holds the lock.
        with single_server_lock() if settings.EMBEDDED_WORKER and not is_reloaded_child else nullcontext():
            super().handle(*args, **options)

    def inner_run(self, *args: Any, **options: Any) -> None:
        with worker.running() if settings.EMBEDDED_WORKER else nullcontext():
            super().inner_run(*args, **options)
