"""The Celery app, found by `celery -A buraco_site`."""

import os
import sys
from importlib import import_module
from typing import Any

from celery import Celery, signals
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from kombu.exceptions import OperationalError

from buraco_site.backends.redis.client import failures
from buraco_site.backends.redis.monitor import monitor_for

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "buraco_site.settings")


class BestEffortCelery(Celery):
    def send_task(self, *args: Any, **options: Any) -> Any:
        """Drops a task that Redis cannot take. Each is only a wake-up, and what is due stays in the database."""
        if not settings.REDIS_URL:
            return super().send_task(*args, **options)
        if (monitor := monitor_for(settings.REDIS_URL)).is_answering():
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
    """The `celery` command would show a traceback."""
    try:
        import_module(os.environ["DJANGO_SETTINGS_MODULE"])
    except ImproperlyConfigured as error:
        sys.exit(f"buraco: {error}")


@signals.celeryd_init.connect
def prepare_separate_worker(**_signal: Any) -> None:
    """The embedded worker does not send this."""
    if settings.EMBEDDED_WORKER:
        sys.exit("buraco: Set REDIS_URL to run a worker by itself. Without it, “buraco serve” is the worker too.")
    # A forked worker would open and close a whole pool for each task.
    database: dict[str, Any] = settings.DATABASES["default"]
    del database["OPTIONS"]["pool"]


@signals.worker_init.connect
def work_alone(sender: Any, **_signal: Any) -> None:
    """Workers have nothing to tell each other, and listening for each other slows every start and reconnection."""
    sender.options.update(without_gossip=True, without_mingle=True, without_heartbeat=True)
