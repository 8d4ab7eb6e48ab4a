from contextlib import nullcontext
from typing import Any

from daphne.management.commands.runserver import Command as DaphneCommand
from django.conf import settings

from buraco_site.embedded import worker


class Command(DaphneCommand):  # type: ignore[misc]
    """Django's reloading server, with the worker that plays the computer's turns."""

    def inner_run(self, *args: Any, **options: Any) -> None:
        with worker.running() if settings.EMBEDDED_WORKER else nullcontext():
            super().inner_run(*args, **options)
