"""The database, the task queue and the channel layer."""

from typing import Any

import dj_database_url

from buraco_site import environment
from buraco_site.settings.host import DATA_DIR

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
_SQLITE = {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": DATA_DIR / "buraco.sqlite3",
    # SQLite ignores select_for_update, so every transaction takes the write lock as it begins.
    "OPTIONS": {
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    },
}
_DATABASE_URL = environment.text("DATABASE_URL")
DATABASES: dict[str, Any] = {"default": dj_database_url.parse(_DATABASE_URL) if _DATABASE_URL else _SQLITE}

REDIS_URL = environment.text("REDIS_URL")
EMBEDDED_WORKER = not REDIS_URL
CHANNEL_LAYERS: dict[str, Any]
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any]
if EMBEDDED_WORKER:
    CHANNEL_LAYERS = {"default": {"BACKEND": "buraco_site.embedded.layer.ThreadSafeChannelLayer"}}
    CELERY_BROKER_URL = "memory://localhost/"
    CELERY_BROKER_TRANSPORT_OPTIONS = {"polling_interval": 0.02}  # By default it polls once a second.
else:
    # The plain Redis layer drops idle sockets with redis-py 8, and does not survive a Redis restart.
    CHANNEL_LAYERS = {
        "default": {"BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer", "CONFIG": {"hosts": [REDIS_URL]}}
    }
    CELERY_BROKER_URL = REDIS_URL
    # A frozen Redis must not hold up a move: a lost task is made good by the sweep.
    CELERY_BROKER_TRANSPORT_OPTIONS = {"socket_timeout": 1, "socket_connect_timeout": 1, "max_retries": 0}
CELERY_TASK_PUBLISH_RETRY = False
CELERY_TASK_IGNORE_RESULT = True
