"""A real Celery worker and beat, in threads of the web process."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread

from celery.beat import Scheduler, Service
from django.conf import settings

from buraco_site.celery import app

_THREADS_FOR_CLOCKS = 3


@contextmanager
def running() -> Iterator[None]:
    """Run both during the block, and let running tasks finish at its end. After a kill, the sweep finds what is due."""
    os.environ.setdefault("CELERY_SKIP_CHECKS", "1")  # The command has already run Django's checks.
    worker = app.WorkController(
        pool="threads",
        # At most THINKING_ROOM threads can be waiting for a search, so the others are always free for clocks.
        concurrency=_THREADS_FOR_CLOCKS + settings.THINKING_ROOM,
        # With a limit, the memory broker's consumer stalls for two seconds whenever it is reached.
        prefetch_multiplier=0,
        without_heartbeat=True,
        without_mingle=True,
        without_gossip=True,
    )
    Thread(target=worker.start, name="worker", daemon=True).start()
    beat = Service(app, max_interval=1, scheduler_cls=Scheduler)
    Thread(target=beat.start, name="beat", daemon=True).start()
    # The queue died with the last process, and beat waits a whole period before its first call.
    for entry in settings.CELERY_BEAT_SCHEDULE.values():
        app.send_task(str(entry["task"]))
    try:
        yield
    finally:
        beat.stop()
        worker.stop()
