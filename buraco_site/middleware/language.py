"""Speaks the site's own language to a visitor who asks for none of those that it has."""

import re

from django.conf import settings
from django.http import HttpRequest
from django.middleware.locale import LocaleMiddleware
from django.urls import reverse
from django.utils import translation

from common import site_controls

# These must answer while the database, which holds the site's language, is down.
_FOR_MONITORS = ("health", "metrics", "robots")


class SiteLanguageMiddleware(LocaleMiddleware):
    """Django falls back on LANGUAGE_CODE, which the host cannot change from the browser."""

    def process_request(self, request: HttpRequest) -> None:
        super().process_request(request)
        if _has_fallen_back(request) and request.path not in map(reverse, _FOR_MONITORS):
            request.LANGUAGE_CODE = site_controls.current().language
            translation.activate(request.LANGUAGE_CODE)


def _has_fallen_back(request: HttpRequest) -> bool:
    cookie = request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, "")
    asked_for = re.findall("[a-z]+", f"{cookie} {request.headers.get('Accept-Language', '')}".lower())
    return request.LANGUAGE_CODE == settings.LANGUAGE_CODE and settings.LANGUAGE_CODE not in asked_for
