"""One line for each event, on standard error."""

from buraco_site import environment

_LEVEL = environment.choice("BURACO_LOG_LEVEL", ("error", "warning", "info"), default="warning").upper()

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "redacting": {
            "class": "buraco_site.monitoring.logs.RedactingFormatter",
            "format": "{asctime} {levelname} {name}: {message}",
            "style": "{",
        }
    },
    "filters": {"no_redis_outage": {"()": "buraco_site.monitoring.logs.RedisOutageFilter"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "redacting"}},
    "root": {"handlers": ["console"], "level": "ERROR" if _LEVEL == "ERROR" else "WARNING"},
    "loggers": {
        **{package: {"level": _LEVEL} for package in ("accounts", "buraco_site", "games", "moderation", "tournaments")},
        "channels_redis.pubsub": {"filters": ["no_redis_outage"]},
        "django": {"level": "INFO"},
        "django.request": {"level": "ERROR"},  # A refused move is a 422, and no news to the host.
        "psycopg.pool": {"level": "ERROR"},  # The heartbeat reports an outage once, and the pool at every attempt.
    },
}
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
