"""A real Celery worker and beat, in threads of the web process."""

import os
from threading import Thread

from celery.beat import Service
from django.conf import settings

from buraco_site.celery import app

_THREADS = 2


def start_in_background() -> None:
    """The threads die with the process. That loses nothing, since every task is one transaction."""
    os.environ.setdefault("CELERY_SKIP_CHECKS", "1")  # The command has already run Django's checks.
    worker = app.WorkController(
        pool="threads",
        concurrency=_THREADS,
        # With a limit, the memory broker's consumer stalls for two seconds whenever it is reached.
        prefetch_multiplier=0,
        without_heartbeat=True,
        without_mingle=True,
        without_gossip=True,
    )
    Thread(target=worker.start, name="worker", daemon=True).start()
    Thread(target=Service(app).start, name="beat", daemon=True).start()
    # The queue died with the last process, and beat waits a whole period before its first call.
    for entry in settings.CELERY_BEAT_SCHEDULE.values():
        app.send_task(str(entry["task"]))
