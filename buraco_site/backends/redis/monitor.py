"""Whether Redis is answering. A thread finds that out, so that no request has to."""

import logging
import time
from functools import cache
from threading import Lock, Thread

from buraco_site.backends.redis import client

logger = logging.getLogger(__name__)

_PING_EVERY_SECONDS = 0.25


class RedisMonitor:
    def __init__(self, url: str) -> None:
        self.last_failure = float("-inf")
        """When Redis last failed this process, by the monotonic clock."""
        self._url = url
        self._is_answering = True
        self._thread = Thread()
        self._lock = Lock()

    def is_answering(self) -> bool:
        with self._lock:
            if not self._thread.is_alive():  # On first use, and again in a forked worker.
                self._thread = Thread(target=self._keep_pinging, name="redis-monitor", daemon=True)
                self._thread.start()
        return self._is_answering

    def note_failure(self, error: Exception) -> None:
        if self._is_answering:
            logger.warning("Redis does not answer, so pages will poll and tasks will wait. %s", error)
        self._is_answering = False
        self.last_failure = time.monotonic()

    def _keep_pinging(self) -> None:
        while True:
            try:
                # Even the quickest restart of Redis breaks this one connection, and so is noticed.
                with client.connect(self._url) as redis:
                    while redis.ping():
                        self._note_answer()
                        time.sleep(_PING_EVERY_SECONDS)
            except client.failures() as error:
                self.note_failure(error)
            time.sleep(_PING_EVERY_SECONDS)

    def _note_answer(self) -> None:
        if not self._is_answering:
            logger.warning("Redis answers again.")
        self._is_answering = True


@cache
def monitor_for(url: str) -> RedisMonitor:
    return RedisMonitor(url)
