"""Where the site runs, and what keeps it safe there."""

from urllib.parse import urlsplit

from csp.constants import NONE, SELF
from django.http.request import split_domain_port

from buraco_site import environment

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
# Pages send nothing over the socket.
DAPHNE_WEBSOCKET_MAX_MESSAGE_SIZE = DAPHNE_WEBSOCKET_MAX_FRAME_SIZE = 1024
