"""The database, the cache, the task queue and the channel layer."""

from typing import Any
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

from buraco_site import environment
from buraco_site.settings.host import DATA_DIR

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
_SQLITE = {
    "ENGINE": "buraco_site.backends.embedded.sqlite",
    "NAME": DATA_DIR / "buraco.sqlite3",
    # SQLite ignores select_for_update, so every transaction takes the write lock as it begins.
    "OPTIONS": {
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA journal_size_limit=16000000",
    },
}
_POSTGRESQL = environment.postgresql("DATABASE_URL")
if _POSTGRESQL:
    # There can be more threads than connections, so these are kept in a pool and not by CONN_MAX_AGE.
    _POOL = {
        "min_size": 1,
        "max_size": environment.whole_number("BURACO_POOL_SIZE", 10),
        "timeout": 10,
        # It gives up early, because it otherwise waits ever longer, and is slow to see the server return.
        "reconnect_timeout": 2,
    }
    _POSTGRESQL["OPTIONS"] = {"connect_timeout": 5, "pool": _POOL} | _POSTGRESQL.get("OPTIONS", {})
DATABASES: dict[str, Any] = {"default": _POSTGRESQL or _SQLITE}
QUERY_BACKEND = "buraco_site.backends.queries.CompiledQuery"

REDIS_URL = environment.redis_url("REDIS_URL")
if REDIS_URL and not _POSTGRESQL:
    raise ImproperlyConfigured(
        "REDIS_URL is for a site of several processes, which need PostgreSQL. Set DATABASE_URL, or unset REDIS_URL."
    )
EMBEDDED_WORKER = not REDIS_URL
_MEMORY = "buraco_site.backends.embedded.cache.PurgingMemoryCache"
CACHES: dict[str, Any] = {
    "default": {"BACKEND": _MEMORY, "OPTIONS": {"MAX_ENTRIES": 50_000}},
    # It stays in each process when there is Redis. Otherwise it is the default cache's own memory.
    "process": {"BACKEND": _MEMORY, "OPTIONS": {"MAX_ENTRIES": 50_000}},
    # In each process, so that no fragment outlives an upgrade.
    "template_fragments": {"BACKEND": _MEMORY, "LOCATION": "fragments"},
}
CHANNEL_LAYERS: dict[str, Any]
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any]
if EMBEDDED_WORKER:
    CHANNEL_LAYERS = {"default": {"BACKEND": "buraco_site.backends.embedded.layer.ThreadSafeChannelLayer"}}
    CELERY_BROKER_URL = "memory://localhost/"
    CELERY_BROKER_TRANSPORT_OPTIONS = {"polling_interval": 0.02}  # By default it polls once a second.
else:
    CACHES["default"] |= {"BACKEND": "buraco_site.backends.redis.cache.FallbackRedisCache", "LOCATION": REDIS_URL}
    # Redis's channels are shared by all of its databases, so the prefix keeps two sites apart.
    _REDIS_DATABASE = urlsplit(REDIS_URL).path.strip("/") or "0"
    _CHANNELS = {"hosts": [REDIS_URL], "prefix": f"buraco{_REDIS_DATABASE}."}
    CHANNEL_LAYERS = {
        "default": {"BACKEND": "buraco_site.backends.redis.layer.BestEffortRedisLayer", "CONFIG": _CHANNELS}
    }
    CELERY_BROKER_URL = REDIS_URL
    CELERY_BROKER_TRANSPORT = "buraco_site.backends.redis.broker:Transport"
    # A frozen Redis must not hold up a move: a lost task is made good by the sweep.
    CELERY_BROKER_TRANSPORT_OPTIONS = {"socket_timeout": 1, "socket_connect_timeout": 1, "max_retries": 0}
    CELERY_BROKER_CONNECTION_MAX_RETRIES = None  # A worker outlasts any outage.
    CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = True  # As in Celery 6. Unset, it warns at each outage.
CELERY_TASK_PUBLISH_RETRY = False
CELERY_TASK_IGNORE_RESULT = True
# Sweeps pile up while no worker runs, and each would queue every due game again.
CELERY_TASK_ANNOTATIONS = {"games.sweep": {"expires": 60}}
