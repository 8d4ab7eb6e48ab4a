"""Safe with no configuration. docs/running.md lists the environment variables that change anything."""

from datetime import timedelta
from email.utils import parseaddr
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
import django_stubs_ext
from csp.constants import NONE, SELF
from django.http.request import split_domain_port

from buraco_site import environment

django_stubs_ext.monkeypatch()  # Lets annotations such as ModelAdmin[Game] run.

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates and static files inside this package; a checkout has them beside it.
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

DATA_DIR = environment.data_dir()
DEBUG = environment.flag("BURACO_DEBUG")
SECRET_KEY = environment.text("BURACO_SECRET_KEY") or environment.stored_secret(DATA_DIR / "secret-key")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *environment.items("BURACO_ALLOWED_HOSTS")]
SITE_URL = environment.origin("BURACO_URL")
if SITE_URL:
    ALLOWED_HOSTS.append(split_domain_port(urlsplit(SITE_URL).netloc)[0])
    CSRF_TRUSTED_ORIGINS = [SITE_URL]
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SITE_URL.startswith("https:")
    ACCOUNT_DEFAULT_HTTP_PROTOCOL = urlsplit(SITE_URL).scheme

INSTALLED_APPS = [
    "buraco_site",  # First, so that its runserver replaces Daphne's.
    "daphne",
    "games",
    "games.lobby",
    "accounts",
    "accounts.inbox",
    "accounts.wallet",
    "allauth",
    "allauth.account",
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
    "allauth.account.middleware.AccountMiddleware",
    "accounts.middleware.visits",
    "buraco_site.arrivals.middleware",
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
                "accounts.views.context",
                "buraco_site.pages.turns.context",
            ],
        },
    },
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [_ASSETS / "static"]
STATIC_ROOT = DATA_DIR / "collected-static"  # Emptied at each start.
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "servestatic.storage.CompressedStaticFilesStorage"},
}
SERVESTATIC_USE_FINDERS = True  # `serve` collects compressed copies and turns this off.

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
    "deliver": {"task": "inbox.deliver", "schedule": 15},
    "expire": {"task": "lobby.expire", "schedule": timedelta(minutes=1)},
    "top-up": {"task": "wallet.top_up", "schedule": timedelta(minutes=1)},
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
AUTHENTICATION_BACKENDS = [
    "django.contrib.auth.backends.ModelBackend",
    "allauth.account.auth_backends.AuthenticationBackend",
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
ACCOUNT_ADAPTER = "accounts.adapter.AccountAdapter"
ACCOUNT_FORMS = {
    "signup": "accounts.forms.SignupForm",
    "login": "accounts.forms.LoginForm",
    "reset_password": "accounts.forms.ResetPasswordForm",
}
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "password2*", "email"]
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_AUTHENTICATED_LOGIN_REDIRECTS = False  # accounts.access does it, and lets guests through.
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
ACCOUNT_SESSION_REMEMBER = True
# A whole club may sign up in one evening, from behind one address.
ACCOUNT_RATE_LIMITS = {"signup": "120/m/ip", "login": "120/m/ip", "login_failed": "60/m/ip,10/5m/key"}

# Coins

MINIMUM_BET = environment.whole_number("BURACO_MINIMUM_BET", 6000)
WELCOME_COINS = 100_000

# Mail and push

_MAIL_SERVER = environment.mail_server("EMAIL_URL")
MAIL_ENABLED = bool(_MAIL_SERVER)
globals().update(_MAIL_SERVER)
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = environment.text(
    "BURACO_MAIL_FROM", f"Buraco <buraco@{urlsplit(SITE_URL).hostname or 'localhost'}>"
)
EMAIL_SUBJECT_PREFIX = ACCOUNT_EMAIL_SUBJECT_PREFIX = "Buraco: "
NOTICE_KINDS = ["games.notices.KINDS", "games.lobby.notices.KINDS"]
PUSH_SECRET = environment.stored_secret(DATA_DIR / "push-key")
PUSH_CONTACT = f"mailto:{parseaddr(DEFAULT_FROM_EMAIL)[1]}"
PUSH_SERVICES = environment.items("BURACO_PUSH_SERVICES") or [
    "https://fcm.googleapis.com",
    "https://updates.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",
]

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
