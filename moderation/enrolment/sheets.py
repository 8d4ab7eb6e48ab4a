"""Keeps a sheet of cards for long enough to print it.

The database has only the cards' hashes. Without this, reloading the page would have to replace cards just printed.
"""

import secrets
from datetime import datetime

from django.core.cache import cache

from accounts.keys import tokens
from accounts.keys.models import Link
from accounts.models import User
from moderation.enrolment.services import Card

KEPT_MINUTES = 30


def keep(moderator: User, cards: list[Card]) -> str:
    key = secrets.token_hex(8)
    cache.set(_cache_key(moderator, key), cards, KEPT_MINUTES * 60)
    return key


def working_cards(moderator: User, key: str, now: datetime) -> list[Card]:
    """The cards on this moderator's sheet that have been neither used nor replaced."""
    cards: list[Card] = cache.get(_cache_key(moderator, key), [])
    by_digest = {tokens.digest_of(tokens.find_in(card.path) or ""): card for card in cards}
    working = set(Link.objects.working(now).filter(digest__in=by_digest).values_list("digest", flat=True))
    return [card for digest, card in by_digest.items() if digest in working]


def _cache_key(moderator: User, key: str) -> str:
    return f"cards/{moderator.id}/{key}"
