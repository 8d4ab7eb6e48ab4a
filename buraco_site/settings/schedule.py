"""What the site does by itself, and how often."""

import time
from datetime import UTC, datetime, timedelta
from typing import Any

from celery.schedules import schedule

from buraco_site import environment
from buraco_site.settings.backends import EMBEDDED_WORKER
from buraco_site.settings.host import DATA_DIR

# A site of several processes may span machines, so it backs itself up only once it is told where.
NIGHTLY_BACKUP_DIR = environment.folder("BURACO_BACKUP_DIR") or (DATA_DIR / "backups" if EMBEDDED_WORKER else None)

CELERY_BEAT_SCHEDULER = "celery.beat.Scheduler"  # Keeps no file: what is due is in the database.
CELERY_RESULT_EXPIRES = None  # Or beat would add a task of its own, timed by the system clock.
CELERY_BEAT_SCHEDULE: dict[str, dict[str, Any]] = {
    "sweep": {"task": "games.sweep", "schedule": 5},
    "matches": {"task": "matches.sweep", "schedule": 5},
    "tournaments": {"task": "tournaments.sweep", "schedule": 5},
    "reviews": {"task": "games.resume_reviews", "schedule": 5},
    "deliver": {"task": "inbox.deliver", "schedule": 15},
    "expire": {"task": "lobby.expire", "schedule": timedelta(minutes=1)},
    "top-up": {"task": "wallet.top_up", "schedule": timedelta(minutes=1)},
    "presence": {"task": "friends.forget_crashed", "schedule": 15},
    "presents": {"task": "shop.expire", "schedule": timedelta(minutes=1)},
    "suspensions": {"task": "moderation.clear_away", "schedule": timedelta(minutes=10)},
    "back-up": {"task": "site.back_up", "schedule": timedelta(minutes=10)},
    "tidy": {"task": "games.tidy", "schedule": timedelta(minutes=10)},
}


def _steady_now() -> datetime:
    """A time that only goes forward. By the system clock, beat would stop for as long as that was set back."""
    return datetime.fromtimestamp(time.monotonic(), UTC)


for _entry in CELERY_BEAT_SCHEDULE.values():
    _entry["schedule"] = schedule(_entry["schedule"], nowfun=_steady_now)
