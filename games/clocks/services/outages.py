"""Giving back to every clock the time during which the site was down.

The site counts as running only while both a web process and a worker are. A system clock that jumps forward looks
like an outage, and is given back as one. When it is set back, the deadlines go back with it.
"""

import logging
from datetime import datetime, timedelta
from typing import NamedTuple

from django.conf import settings
from django.core.cache import cache
from django.db import transaction
from django.db.models import DateTimeField, DurationField, Expression, ExpressionWrapper, F, QuerySet, Value
from django.utils import timezone

from common import locks
from games.choices import CLOCKS
from games.clocks import nights
from games.clocks.set_back import SetBack
from games.clocks.signals import clock_set_back, outage_ended
from games.models import Game, Uptime

logger = logging.getLogger(__name__)

# The sweep runs every five seconds, so a longer silence than this was an outage.
LONGEST_SILENCE = timedelta(seconds=10)
# Each web process reports once a second.
LONGEST_WEB_SILENCE = timedelta(seconds=3)
# The clocks of a site's machines may differ by this much.
CLOCK_TOLERANCE = timedelta(seconds=3)
_MOMENTS = ("deadline", "remind_at", "wake_at")
_ROWS_PER_UPDATE = 200
_SERVING = "downtime.serving"


class Serving(NamedTuple):
    """The latest unbroken stretch in which some web process could take a move."""

    since: datetime
    until: datetime


def note_serving(now: datetime) -> None:
    """Record that a web process can take moves. If the cache forgets, the clocks only gain a few seconds."""
    stretch = serving()
    since = now
    if stretch and -CLOCK_TOLERANCE <= now - stretch.until <= LONGEST_WEB_SILENCE:
        since = stretch.since
    cache.set(_SERVING, (since, now), timeout=None)


def serving() -> Serving | None:
    moments = cache.get(_SERVING)
    return Serving(*moments) if moments else None


def last_seen_running() -> datetime | None:
    return Uptime.objects.values_list("last_seen_running", flat=True).first()


@transaction.atomic
def note_running(now: datetime) -> None:
    """Record that a worker is running, and give back any outage that has just ended.

    Workers call it before they act on any deadline, since the host's laptop may have just been opened.
    """
    uptime, _is_new = Uptime.objects.select_for_update().get_or_create(id=1, defaults={"last_seen_running": now})
    last_seen = uptime.last_seen_running
    if _is_in_the_future(last_seen, now):
        last_seen = now = timezone.now()
        _follow_clock_back(uptime.last_seen_running, now)
    running_since, running_until = _latest_stretch(last_seen, now)
    if running_since > last_seen:
        started = timezone.now()
        _give_back(last_seen, running_since)
        outage_ended.send(Uptime, since=last_seen, until=running_since)
        # On a very large site that takes whole seconds, which would look like the next outage, without end.
        seconds_taken = (timezone.now() - started) // timedelta(seconds=1)
        running_until += timedelta(seconds=seconds_taken)
    uptime.last_seen_running = max(last_seen, running_until)
    uptime.save()


def _is_in_the_future(moment: datetime, now: datetime) -> bool:
    """Whether the system clock was set back since `moment`. The caller may have read `now` before a long wait."""
    return moment - max(now, timezone.now()) > CLOCK_TOLERANCE


def _latest_stretch(last_seen: datetime, now: datetime) -> Serving:
    """When web and worker have both been running. If either has been silent, the stretch begins only now."""
    web = serving()
    if web is None and settings.EMBEDDED_WORKER:
        web = Serving(last_seen, now)  # The worker is the web process.
    if web is None or now - web.until > LONGEST_WEB_SILENCE or now - last_seen > LONGEST_SILENCE:
        return Serving(now, now)
    if _is_in_the_future(web.until, now):  # The web process has yet to report by the new clock.
        return Serving(now, now)
    return web


def _give_back(since: datetime, until: datetime) -> None:
    running = Game.objects.filter(wake_at__isnull=False, deadline__isnull=False)
    count = _postpone_around_nights(running.filter(night__isnull=False), since, until)
    running = running.filter(night__isnull=True)
    count += _postpone(running.filter(turn_started_at__lte=since), until - since)
    # A turn that began during the outage, when only the worker was down, lost just its own part of it.
    own_part = ExpressionWrapper(Value(until, DateTimeField()) - F("turn_started_at"), DurationField())
    count += _postpone(running.filter(turn_started_at__gt=since, turn_started_at__lt=until), own_part)
    if count:
        logger.warning("The site was not running from %s to %s. %s clocks got that time back.", since, until, count)


def _postpone_around_nights(games: QuerySet[Game], since: datetime, until: datetime) -> int:
    """Give back only the hours in which each clock ran, and put no deadline into its player's night."""
    postponed = []
    for game in locks.lock(games.only("night", "turn_started_at", *_MOMENTS).order_by("id")):
        lost = nights.between(game, max(since, game.turn_started_at or since), until)
        if lost > timedelta():
            for name in _MOMENTS:
                moment = getattr(game, name)
                setattr(game, name, moment and nights.after(game, moment, lost))
            postponed.append(game)
    return Game.objects.bulk_update(postponed, _MOMENTS, batch_size=_ROWS_PER_UPDATE)


def _follow_clock_back(before: datetime, now: datetime) -> None:
    """Leave every clock with the time that it had before the system clock was set back."""
    web = serving()
    change = SetBack(before, resumed=min(web.since if web else now, now) - LONGEST_SILENCE, now=now)
    pending = Game.objects.filter(wake_at__gt=change.earliest_pending)
    moved = []
    for game in locks.lock(pending.only("night", "turn_started_at", *_MOMENTS).order_by("id")):
        began = game.turn_started_at or before
        if game.wake_at and change.is_by_old_clock(began, game.wake_at, _extra_time(game, began)):
            for name in _MOMENTS:
                if moment := getattr(game, name):
                    setattr(game, name, nights.after(game, now, nights.between(game, change.stopped_at(began), moment)))
            game.turn_started_at = change.beginning(began)
            moved.append(game)
    count = Game.objects.bulk_update(moved, ["turn_started_at", *_MOMENTS], batch_size=_ROWS_PER_UPDATE)
    clock_set_back.send(Uptime, change=change)
    logger.warning("The system clock was set back from %s to %s. %s clocks kept their time.", before, now, count)


def _extra_time(game: Game, began: datetime) -> timedelta:
    if game.deadline is None:
        return timedelta()
    return nights.between(game, began, game.deadline) - CLOCKS[game.clock].turn


def _postpone(games: QuerySet[Game], by: timedelta | Expression) -> int:
    return games.update(**{name: F(name) + by for name in _MOMENTS})
