"""Where the site runs, and what keeps it safe there."""

import re
from urllib.parse import urlsplit

from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured

from buraco_site import environment
from buraco_site.storage import first_start

# What `check --deploy` asks of a secret key.
_SHORTEST_KEY = 50
_FEWEST_DIFFERENT_CHARACTERS = 5
_SHORTEST_TOKEN = 16

DATA_DIR = environment.data_dir()
first_start.mark_if_unused(DATA_DIR)
DEBUG = environment.flag("BURACO_DEBUG")
SECRET_KEY = environment.stored_secret(DATA_DIR / "secret-key")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *environment.host_names("BURACO_ALLOWED_HOSTS")]
SITE_URL = environment.origin("BURACO_URL")
if SITE_URL:
    _HOST = re.sub(r":\d+$", "", urlsplit(SITE_URL).netloc)  # `hostname` would drop an IPv6 address's brackets.
    ALLOWED_HOSTS.append(_HOST.removesuffix("."))
    CSRF_TRUSTED_ORIGINS = [SITE_URL]
    ACCOUNT_DEFAULT_HTTP_PROTOCOL = urlsplit(SITE_URL).scheme
NETWORK_URL = ""  # `serve` sets it to where phones on the same network find the site, if they can.

# Daphne is never given a certificate, so an https address means that a proxy stands in front.
_IS_HTTPS = SITE_URL.startswith("https:")
TRUSTED_PROXIES = environment.networks("BURACO_PROXIES", "127.0.0.1 ::1" if _IS_HTTPS else "")
if _IS_HTTPS:
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(SITE_URL).netloc
    SECURE_REDIRECT_EXEMPT = [r"^(healthz|metrics|robots\.txt)$"]  # Monitors ask each process directly.
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    # HSTS for subdomains, and preloading, would bind the host's other sites for a year. That is not ours to decide.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
    if DEBUG:
        raise ImproperlyConfigured(
            "BURACO_DEBUG shows hidden cards and settings to visitors, and BURACO_URL is public. Unset BURACO_DEBUG."
        )
    if len(SECRET_KEY) < _SHORTEST_KEY or len(set(SECRET_KEY)) < _FEWEST_DIFFERENT_CHARACTERS:
        raise ImproperlyConfigured(
            "BURACO_SECRET_KEY is too weak for a public site. Set it to 50 or more random characters, or unset it."
        )

METRICS_TOKEN = environment.text("BURACO_METRICS_TOKEN")
if METRICS_TOKEN and len(METRICS_TOKEN) < _SHORTEST_TOKEN:
    raise ImproperlyConfigured("BURACO_METRICS_TOKEN could be guessed. Set it to 16 or more random characters.")

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "connect-src": [SELF],  # security_policy_middleware adds the socket.
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}
DATA_UPLOAD_MAX_MEMORY_SIZE = 100_000
# Pages send nothing over the socket.
DAPHNE_WEBSOCKET_MAX_MESSAGE_SIZE = DAPHNE_WEBSOCKET_MAX_FRAME_SIZE = 1024
