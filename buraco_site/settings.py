"""Safe with no configuration. docs/running.md lists the environment variables that change anything."""

from datetime import timedelta
from pathlib import Path
from typing import Any

import dj_database_url
import django_stubs_ext
from csp.constants import NONE, SELF

from buraco_site import environment

django_stubs_ext.monkeypatch()  # Lets annotations such as ModelAdmin[Game] run.

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates and static files inside this package; a checkout has them beside it.
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

DATA_DIR = environment.data_dir()
DEBUG = environment.flag("BURACO_DEBUG")
SECRET_KEY = environment.text("BURACO_SECRET_KEY") or environment.stored_secret(DATA_DIR / "secret-key")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *environment.items("BURACO_ALLOWED_HOSTS")]

INSTALLED_APPS = [
    "buraco_site",  # First, so that its runserver replaces Daphne's.
    "daphne",
    "games",
    "accounts",
    "django_htmx",
    "servestatic",
    "csp",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "accounts.middleware.visits",
]

ROOT_URLCONF = "buraco_site.urls"
ASGI_APPLICATION = "buraco_site.asgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [_ASSETS / "static"]
STATIC_ROOT = DATA_DIR / "static"
SERVESTATIC_USE_FINDERS = True  # Nobody has to run collectstatic.

# Database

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

# Tasks and sockets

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
CELERY_BEAT_SCHEDULER = "celery.beat.Scheduler"  # Keeps no file: what is due is in the database.
CELERY_BEAT_SCHEDULE = {
    "sweep": {"task": "games.sweep", "schedule": 5},
    "tidy": {"task": "games.tidy", "schedule": timedelta(minutes=10)},
}
# Pages send nothing over the socket.
DAPHNE_WEBSOCKET_MAX_MESSAGE_SIZE = DAPHNE_WEBSOCKET_MAX_FRAME_SIZE = 1024

# Accounts

AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
GUEST_LIFETIME = timedelta(days=180)
SESSION_COOKIE_AGE = int(GUEST_LIFETIME.total_seconds())  # The cookie is a guest's only key.

# Safety

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}
DATA_UPLOAD_MAX_MEMORY_SIZE = 100_000

# Language

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English")]
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"level": "INFO"},
        "django.request": {"level": "ERROR"},  # A refused move is a 422, and no news to the host.
    },
}
