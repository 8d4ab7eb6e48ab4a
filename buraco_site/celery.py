"""The Celery app, found by `celery -A buraco_site`."""

import os
import sys
from importlib import import_module
from typing import Any

from celery import signals
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from kombu.exceptions import OperationalError

from buraco_site.backends.imports import PlainImportsCelery
from buraco_site.backends.redis.client import failures
from buraco_site.backends.redis.monitor import monitor_for
from buraco_site.backends.redis.worker import work_alone

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "buraco_site.settings")


class BestEffortCelery(PlainImportsCelery):
    def send_task(self, *args: Any, **options: Any) -> Any:
        """Send the task, or drop it if Redis is out. It is only a wake-up, and what is due stays in the database."""
        if not settings.REDIS_URL:
            return super().send_task(*args, **options)
        monitor = monitor_for(settings.REDIS_URL)
        if not monitor.is_answering():
            return None
        outage: tuple[type[Exception], ...] = (OperationalError, *failures())
        try:
            return super().send_task(*args, **options)
        except outage as error:
            monitor.note_failure(error)
            return None


app = BestEffortCelery("buraco")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()


@app.on_configure.connect
def explain_wrong_setting(**_signal: Any) -> None:
    """Exit with a one-line message if a setting is wrong. The `celery` command would show a traceback."""
    try:
        import_module(os.environ["DJANGO_SETTINGS_MODULE"])
    except ImproperlyConfigured as error:
        sys.exit(f"buraco: {error}")


@signals.celeryd_init.connect
def prepare_separate_worker(**_signal: Any) -> None:
    """Check and adjust the settings for `celery worker`. The embedded worker does not send this signal."""
    if settings.EMBEDDED_WORKER:
        sys.exit("buraco: Set REDIS_URL to run a worker by itself. Without it, “buraco serve” is the worker too.")
    # A forked worker would open and close a whole pool for each task.
    database: dict[str, Any] = settings.DATABASES["default"]
    del database["OPTIONS"]["pool"]


signals.worker_init.connect(work_alone)
