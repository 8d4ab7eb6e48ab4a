"""What the site is made of: apps, middleware, templates, static files and languages."""

import django_stubs_ext

from buraco_site import ASSETS
from buraco_site.settings.host import DATA_DIR

django_stubs_ext.monkeypatch()  # Lets annotations such as ModelAdmin[Game] run.

INSTALLED_APPS = [
    "buraco_site",  # First, so that its runserver replaces Daphne's.
    "daphne",
    "moderation",
    "tournaments",
    "games",
    "games.rule_sets",
    "games.lobby",
    "games.together",
    "games.matches",
    "accounts",
    "accounts.friends",
    "accounts.inbox",
    "accounts.keys",
    "accounts.shop",
    "accounts.wallet",
    "common",
    "allauth",
    "allauth.account",
    "allauth.mfa",
    "django_htmx",
    "servestatic",
    "csp",
    "moderation.apps.AdminConfig",
    "django.contrib.auth",  # After our apps: moderation makes its group when this one's turn comes in a migration.
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "buraco_site.middleware.static_files.static_files_middleware",
    "django.middleware.gzip.GZipMiddleware",
    "buraco_site.middleware.security_policy.security_policy_middleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "buraco_site.middleware.language.SiteLanguageMiddleware",
    "django.middleware.common.CommonMiddleware",
    "common.pasted_links.pasted_link_middleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "buraco_site.middleware.sessions.AuthenticationMiddleware",
    "accounts.middleware.language_middleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "accounts.keys.middleware.link_middleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "accounts.closing.ClosedAccountMiddleware",
    "accounts.middleware.visit_middleware",
    "buraco_site.login_hooks.remember_guest_middleware",
    "buraco_site.middleware.rate_limits.RateLimitMiddleware",
    "moderation.middleware.RestrictionMiddleware",
]

SESSION_ENGINE = "buraco_site.middleware.sessions"
SITE_CONTROLS = "moderation.selectors.controls"
ROOT_URLCONF = "buraco_site.urls"
ASGI_APPLICATION = "buraco_site.asgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "common.context_processors.mail",
                "common.context_processors.site",
                "buraco_site.pages.pending_actions.context",
            ],
        },
    },
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS / "static"]
STATIC_ROOT = DATA_DIR / "collected-static"  # `serve` replaces it whenever a static file has changed.
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "servestatic.storage.CompressedStaticFilesStorage"},
}
SERVESTATIC_USE_FINDERS = True  # `serve` collects compressed copies and turns this off.

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("pt-br", "Português (Brasil)"), ("it", "Italiano"), ("es", "Español")]
FORMAT_MODULE_PATH = "buraco_site.formats"
LOCALE_PATHS = [ASSETS / "locale"]
TIME_ZONE = "UTC"
