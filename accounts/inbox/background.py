"""Runs the dispatcher in a thread beside a worker's tasks, so that delivery never takes a place that games need."""

import logging
import time
from threading import Event, Lock, Thread

from django.db import connection

from accounts.inbox.dispatcher import DATABASE_OUTAGE, Dispatcher

logger = logging.getLogger(__name__)

_SECONDS_AFTER_AN_ERROR = 5
_SECONDS_TO_FINISH = 20


class BackgroundDelivery:
    def __init__(self) -> None:
        self._dispatcher = Dispatcher()
        self._is_wanted = Event()
        self._is_stopping = False
        self._thread = Thread()
        self._starting = Lock()

    def wake(self) -> None:
        """Have whatever is due sent, and return at once."""
        self._dispatcher.look_again()
        self._is_wanted.set()
        with self._starting:
            if not self._thread.is_alive():  # On first use, which in a prefork worker is after the fork.
                self._thread = Thread(target=self._run, name="dispatcher", daemon=True)
                self._thread.start()

    def finish(self) -> None:
        """Give what is on its way a moment to arrive. If it were cut off, it might be sent twice."""
        self._dispatcher.stop()
        self._is_stopping = True
        self._is_wanted.set()
        if self._thread.is_alive():
            self._thread.join(_SECONDS_TO_FINISH)

    def _run(self) -> None:
        while not self._is_stopping:
            self._is_wanted.wait()
            self._is_wanted.clear()
            while self._step():
                self._dispatcher.wait()
            connection.close()

    def _step(self) -> bool:
        try:
            return self._dispatcher.step()
        except DATABASE_OUTAGE as error:
            logger.warning("Mail and push are waiting for the database: %s", error)
        except Exception:
            logger.exception("Mail and push failed, and will be tried again")
        connection.close()
        time.sleep(_SECONDS_AFTER_AN_ERROR)
        return True
