"""Keeps secrets and cards out of the log, because hosts play too, and paste their logs into bug reports."""

import logging
import re
from functools import cached_property
from typing import Any
from urllib.parse import unquote, urlsplit

from django.conf import settings

from buraco_site import environment
from buraco_site.backends.redis.client import failures

_HIDDEN = "[hidden]"
_SHORTEST_SECRET = 8  # Hiding a password such as "buraco" wherever it occurs would garble the log, and give it away.
_PASSWORD_IN_URL = re.compile(r"(://[^/\s:@]*:)[^/\s@]+(?=@)")
# A browser never sends what follows a #, but an app that escapes it would.
_KEY_IN_LINK = re.compile(r"(/in/(?:#|%23))\w+")
_KEY_IN_PATH = re.compile(r"(/(?:confirm-email|reset/key|set-up|tournaments/score|u)/)[^/\s]+")
# PostgreSQL quotes the row or the statement that it refuses.
_QUOTED_ROW = re.compile(r"^(DETAIL:|CONTEXT:|LINE \d+:).*", re.MULTILINE)
_CARD = re.compile(r"\b(?:[2-9TJQKA][shdc]|JK)\b|\b(?:10|[2-9JQKA])[♠♥♦♣]")


class RedactingFormatter(logging.Formatter):
    """Hides secrets and cards. Our own messages name neither, but exceptions quote whatever they choked on."""

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        for secret in self._secrets:
            text = text.replace(secret, _HIDDEN)
        for pattern in (_PASSWORD_IN_URL, _KEY_IN_PATH, _KEY_IN_LINK, _QUOTED_ROW):
            text = pattern.sub(rf"\1{_HIDDEN}", text)
        return _CARD.sub("[card]", text)

    @cached_property
    def _secrets(self) -> list[str]:
        database: dict[str, Any] = settings.DATABASES["default"]
        passwords = (database.get("PASSWORD"), unquote(urlsplit(settings.REDIS_URL).password or ""))
        secrets = (*environment.keys.values(), *passwords, settings.EMAIL_HOST_PASSWORD, settings.METRICS_TOKEN)
        return [secret for secret in secrets if secret and len(secret) >= _SHORTEST_SECRET]


class RedisOutageFilter(logging.Filter):
    """Drops the channel layer's reports of an outage, one a second for each socket. The monitor reports it once."""

    def filter(self, record: logging.LogRecord) -> bool:
        if not record.exc_info:
            return True
        _type, error, _traceback = record.exc_info
        return not isinstance(error, failures())
