"""Whether the site as a whole is working."""

import logging
from datetime import timedelta
from typing import NamedTuple

from django.conf import settings
from django.db import Error
from django.utils import timezone

from buraco_site.backends.redis.monitor import monitor_for
from buraco_site.monitoring import storage
from buraco_site.storage import faults
from games.clocks.services import outages
from games.computer.selectors import waiting_for_a_search_since
from games.computer.services import searches

logger = logging.getLogger(__name__)

OLDEST_SWEEP = timedelta(seconds=30)
_LONGEST_SEARCH = timedelta(seconds=30)


class Finding(NamedTuple):
    part: str
    is_well: bool
    detail: str = ""

    def __str__(self) -> str:
        state = "ok" if self.is_well else "failing"
        if self.detail:
            return f"{self.part}: {state} ({self.detail})"
        return f"{self.part}: {state}"


def check() -> list[Finding]:
    broker = Finding("broker", settings.EMBEDDED_WORKER or monitor_for(settings.REDIS_URL).is_answering())
    try:
        age = sweep_age()
        search = _search()
    except Error as error:
        logger.warning("The health check could not reach the database: %s", error)
        unknown = (Finding(part, False, "unknown") for part in ("search", "sweep"))
        return [Finding("database", False, faults.behind(error) or ""), broker, *unknown]
    fault = storage.fault()
    return [Finding("database", fault is None, fault or ""), broker, search, _sweep(age)]


def _search() -> Finding:
    if searches.is_broken():
        return Finding("search", False, "its process could not start")
    since = waiting_for_a_search_since()
    if since and (wait := timezone.now() - since) > _LONGEST_SEARCH:
        return Finding("search", False, f"a computer has been due to move for {wait.total_seconds():.0f} s")
    return Finding("search", True)


def _sweep(age: timedelta) -> Finding:
    if age < -outages.CLOCK_TOLERANCE:
        return Finding("sweep", False, "none since the system clock was set back")
    return Finding("sweep", age <= OLDEST_SWEEP, f"{max(age.total_seconds(), 0):.0f} s ago")


def sweep_age() -> timedelta:
    """The time since the last sweep, which is negative if the system clock has been set back since.

    A new site that has yet to see one counts from its start.
    """
    now = timezone.now()
    since = outages.last_seen_running()
    if since is None:
        web = outages.serving()
        since = web.since if web else now
    return now - since
