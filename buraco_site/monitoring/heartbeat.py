"""A web process reports that it can take moves, so that workers let no clock run while none can."""

import logging
import time
from threading import Thread

from django.db import Error, connection
from django.utils import timezone

from buraco_site.backends import database
from buraco_site.storage import faults
from games.clocks.services import outages

logger = logging.getLogger(__name__)


def start() -> None:
    outages.note_serving(timezone.now())
    Thread(target=_beat, name="heartbeat", daemon=True).start()


def _beat() -> None:
    was_answering = True
    while True:
        time.sleep(1)
        try:
            outages.last_seen_running()  # Any query shows whether the database answers.
            connection.close()
        except Error as error:
            if was_answering:
                logger.warning("The database does not answer, so the clocks stand still: %s", error)
            was_answering = False
            database.drop_dead_connections()
        else:
            if not was_answering:
                logger.warning("The database answers again.")
            was_answering = True
            if not faults.is_disk_full():  # A move may fail then, and so the clocks stand still.
                outages.note_serving(timezone.now())
