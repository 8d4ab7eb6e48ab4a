"""Time during which the site was not running is given back to every clock."""

import logging
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import DateTimeField, DurationField, ExpressionWrapper, F, Value

from games.models import Game, Uptime

logger = logging.getLogger(__name__)

# The sweep runs every five seconds, so a longer silence than this was an outage.
LONGEST_SILENCE = timedelta(seconds=10)


@transaction.atomic
def note_running(now: datetime) -> None:
    """Call it before acting on any deadline: a laptop may have just been opened."""
    uptime, _is_new = Uptime.objects.select_for_update().get_or_create(id=1, defaults={"last_seen_running": now})
    if now - uptime.last_seen_running > LONGEST_SILENCE:
        _give_back(uptime.last_seen_running, now)
    uptime.last_seen_running = now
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
