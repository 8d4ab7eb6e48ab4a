"""How often a thing may be done. Counts are kept in the cache. See docs/limits.md."""

from dataclasses import dataclass
from functools import lru_cache
from hashlib import blake2s
from ipaddress import IPv6Address, ip_address, ip_network
from math import ceil
from time import time

from django.conf import settings
from django.core.cache import BaseCache, caches
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext
from django_stubs_ext import StrOrPromise

_MINUTE = 60
_HOUR = 3600


class TooOftenError(Exception):
    """A limit has been reached. The message is for the player, and `wait` is in seconds."""

    def __init__(self, limit: "Limit", wait: int) -> None:
        super().__init__(" ".join((str(limit.complaint), _("Nothing was changed."), _when_to_retry(wait))))
        self.wait = wait


def _when_to_retry(seconds: int) -> str:
    if seconds <= _MINUTE:
        message = ngettext("Try again in %(count)s second.", "Try again in %(count)s seconds.", seconds)
        return message % {"count": seconds}
    minutes = ceil(seconds / _MINUTE)
    message = ngettext("Try again in %(count)s minute.", "Try again in %(count)s minutes.", minutes)
    return message % {"count": minutes}


@dataclass(frozen=True)
class Limit:
    """At most `most` in each window of `seconds`."""

    name: str
    most: int
    seconds: int
    complaint: StrOrPromise
    is_shared: bool = True
    """If not, each process counts by itself. That is enough against a flood, and spares a trip to Redis."""

    def spend(self, who: object) -> None:
        """Count one use against a player or an address. Raises `TooOftenError` if that is one too many."""
        if not settings.RATE_LIMITS_ENABLED:
            return
        cache = self._cache()
        key = self._key(who)
        is_first = cache.add(key, 1, timeout=2 * self.seconds)  # It must outlast its window.
        if not is_first and cache.incr(key) > self.most:
            rest_of_window = self.seconds - time() % self.seconds
            raise TooOftenError(self, ceil(rest_of_window))

    def refund(self, who: object) -> None:
        cache = self._cache()
        key = self._key(who)
        if cache.get(key):
            cache.incr(key, -1)

    def _cache(self) -> BaseCache:
        return caches["default" if self.is_shared else "process"]

    def _key(self, who: object) -> str:
        digest = blake2s(str(who).encode(errors="replace"), digest_size=12).hexdigest()
        window = int(time() // self.seconds)
        return f"limit/{self.name}/{digest}/{window}"


@lru_cache(1024)
def network_of(address: str) -> str:
    """What to count an address as. An IPv6 customer has a whole /64, which counts as one address."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return address
    if not isinstance(parsed, IPv6Address):
        return address
    if parsed.ipv4_mapped:
        return str(parsed.ipv4_mapped)
    return str(ip_network((int(parsed), 64), strict=False))


_BUSY = gettext_lazy("Too many requests have come in a short time.")
_WRONG_PASSWORDS = gettext_lazy("Too many wrong passwords have been tried.")

# For each address.
SIGN_INS = Limit("sign-ins", 300, _MINUTE, gettext_lazy("Too many sign-ins have come from your network."))
SIGN_UPS = Limit("sign-ups", 300, _MINUTE, gettext_lazy("Too many sign-ups have come from your network."))
GUESTS = Limit("guests", 120, _MINUTE, gettext_lazy("Too many new guests have come from your network."))
UPLOADS = Limit("uploads", 100, _HOUR, gettext_lazy("Too many records have been opened from your network."))
HELP = Limit("help", 20, _HOUR, gettext_lazy("Too many requests for help have come from your network."))
FAILURES = Limit("failures", 60, _MINUTE, _WRONG_PASSWORDS)
STRANGERS_REQUESTS = Limit("strangers-requests", 1500, 10, _BUSY)
STRANGERS_SOCKETS = Limit("strangers-sockets", 600, _MINUTE, _BUSY)

# For each table of a clubhouse, since a whole club shares one address.
SCORES = Limit("scores", 60, _MINUTE, gettext_lazy("Too many scores have come from this table in a short time."))

# For each player.
GUESSES = Limit("guesses", 10, 5 * _MINUTE, _WRONG_PASSWORDS)
REQUESTS = Limit("requests", 1000, 10, _BUSY, is_shared=False)
SOCKETS = Limit("sockets", 300, _MINUTE, _BUSY)
MOVES = Limit("moves", 300, 10, gettext_lazy("You have made too many moves in a short time."), is_shared=False)
HINTS = Limit("hints", 60, _MINUTE, gettext_lazy("You have asked for too many hints in a short time."))
NEW_GAMES = Limit("new-games", 120, _MINUTE, gettext_lazy("You have started too many games in a short time."))
CHAT = Limit("chat", 20, _MINUTE, gettext_lazy("You have sent too many messages in a short time."))
CHALLENGES = Limit("challenges", 40, 10 * _MINUTE, gettext_lazy("You have sent too many challenges in a short time."))
PRESENTS = Limit("presents", 40, 10 * _MINUTE, gettext_lazy("You have given too many presents in a short time."))
FRIEND_REQUESTS = Limit(
    "friends", 100, 10 * _MINUTE, gettext_lazy("You have sent too many friend requests in a short time.")
)
REPORTS = Limit("reports", 20, _HOUR, gettext_lazy("You have sent too many reports in a short time."))
REVIEWS = Limit("reviews", 30, _HOUR, gettext_lazy("You have asked for too many reviews in a short time."))
WHYS = Limit("whys", 30, _MINUTE, gettext_lazy("You have asked why too many times in a short time."))
KEYS = Limit("keys", 30, _HOUR, gettext_lazy("You have changed your link or passkeys too many times."))
EXPORTS = Limit("exports", 10, _HOUR, gettext_lazy("You have downloaded your data too many times."))
