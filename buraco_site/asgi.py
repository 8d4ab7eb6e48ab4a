"""The ASGI application: pages and sockets, inside the middleware that both pass through."""

import os

import django
from django.conf import settings

from buraco_site.backends.handler import OneTripHandler
from buraco_site.backends.redis.monitor import monitor_for
from buraco_site.middleware.asgi_types import Application
from buraco_site.middleware.catch_up import CatchUpMiddleware
from buraco_site.middleware.concurrency import ConcurrencyLimitMiddleware
from buraco_site.middleware.passwords import PasswordQueueMiddleware
from buraco_site.middleware.proxies import ProxyMiddleware

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "buraco_site.settings")
django.setup(set_prefix=False)
_http = PasswordQueueMiddleware(ConcurrencyLimitMiddleware(OneTripHandler()))

# These import models, so they have to follow Django's set-up.
from channels.auth import AuthMiddlewareStack  # noqa: E402
from channels.routing import ProtocolTypeRouter, URLRouter  # noqa: E402
from channels.security.websocket import AllowedHostsOriginValidator, WebsocketDenier  # noqa: E402
from django.urls import path, re_path  # noqa: E402

from buraco_site.backends.consumer import DirectPageConsumer  # noqa: E402
from buraco_site.middleware.traffic import TrafficMiddleware  # noqa: E402
from buraco_site.monitoring import heartbeat  # noqa: E402

_socket_routes = URLRouter(
    [
        path("ws/", DirectPageConsumer.as_asgi()),  # type: ignore[arg-type, list-item]
        re_path("", WebsocketDenier.as_asgi()),  # type: ignore[arg-type, list-item]
    ]
)
_sockets: Application = AllowedHostsOriginValidator(AuthMiddlewareStack(_socket_routes))
if settings.REDIS_URL:
    _sockets = CatchUpMiddleware(_sockets, monitor_for(settings.REDIS_URL))
    heartbeat.start()

application = ProxyMiddleware(
    TrafficMiddleware(ProtocolTypeRouter({"http": _http, "websocket": _sockets})),
    settings.TRUSTED_PROXIES,
    scheme=settings.SITE_URL.partition(":")[0],
)
