"""A web process reports that it can take moves, so that workers let no clock run while none can."""

import logging
import time
from threading import Thread

from django.db import Error, connection
from django.utils import timezone

from games.clocks.services import outages

logger = logging.getLogger(__name__)


def start() -> None:
    outages.note_serving(timezone.now())
    Thread(target=_beat, name="heartbeat", daemon=True).start()


def _beat() -> None:
    was_well = True
    while True:
        time.sleep(1)
        try:
            outages.last_seen_running()
            connection.close()
        except Error as error:
            if was_well:
                logger.warning("The database does not answer, so the clocks stand still: %s", error)
            was_well = False
            _drop_dead_connections()
        else:
            if not was_well:
                logger.warning("The database answers again.")
            was_well = True
            outages.note_serving(timezone.now())


def _drop_dead_connections() -> None:
    """After a restart of PostgreSQL, each idle connection would otherwise fail one request."""
    connection.close()
    if pool := getattr(connection, "pool", None):
        pool.check()
