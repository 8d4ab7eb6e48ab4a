"""Time during which the site was not running is given back to every clock. Running takes both web and worker."""

import logging
from datetime import datetime, timedelta
from typing import NamedTuple

from django.conf import settings
from django.core.cache import cache
from django.db import transaction
from django.db.models import DateTimeField, DurationField, ExpressionWrapper, F, Value
from django.utils import timezone

from games.models import Game, Uptime

logger = logging.getLogger(__name__)

# The sweep runs every five seconds, so a longer silence than this was an outage.
LONGEST_SILENCE = timedelta(seconds=10)
# Each web process reports once a second.
LONGEST_WEB_SILENCE = timedelta(seconds=3)
_SERVING = "downtime.serving"


class Serving(NamedTuple):
    """The latest unbroken stretch in which some web process could take a move."""

    since: datetime
    until: datetime


def note_serving(now: datetime) -> None:
    """Web processes call it. The cache may forget, and then the clocks only gain a few seconds."""
    stretch = serving()
    since = stretch.since if stretch and now - stretch.until <= LONGEST_WEB_SILENCE else now
    cache.set(_SERVING, (since, now), timeout=None)


def serving() -> Serving | None:
    return Serving(*moments) if (moments := cache.get(_SERVING)) else None


def last_seen_running() -> datetime | None:
    return Uptime.objects.values_list("last_seen_running", flat=True).first()


@transaction.atomic
def note_running(now: datetime) -> None:
    """Workers call it before acting on any deadline: a laptop may have just been opened."""
    uptime, _is_new = Uptime.objects.select_for_update().get_or_create(id=1, defaults={"last_seen_running": now})
    last, web = uptime.last_seen_running, serving()
    if web is None and settings.EMBEDDED_WORKER:
        web = Serving(last, now)  # The worker is the web process.
    if web is None or now - web.until > LONGEST_WEB_SILENCE or now - last > LONGEST_SILENCE:
        back_at = seen_at = now
    else:
        back_at, seen_at = web.since, web.until
    if back_at > last:
        started = timezone.now()
        _give_back(last, back_at)
        # On a very large site that is slow, and would look like the next outage, without end.
        seen_at += timedelta(seconds=(timezone.now() - started) // timedelta(seconds=1))
    uptime.last_seen_running = max(last, seen_at)
    uptime.save()


def _give_back(since: datetime, now: datetime) -> None:
    running = Game.objects.filter(wake_at__isnull=False, deadline__isnull=False)
    # A turn that began during the outage, when only the worker was down, lost just its own part of it.
    own_part = ExpressionWrapper(Value(now, DateTimeField()) - F("turn_started_at"), DurationField())
    count = 0
    for games, lost in (
        (running.filter(turn_started_at__lte=since), now - since),
        (running.filter(turn_started_at__gt=since, turn_started_at__lt=now), own_part),
    ):
        count += games.update(**{name: F(name) + lost for name in ("deadline", "remind_at", "wake_at")})
    if count:
        logger.warning("The site was not running from %s to %s. %s clocks got that time back.", since, now, count)
