"""The wait between two confirmation mails to one address. allauth enforces it, but does not say when it ends."""

from hashlib import blake2s
from math import ceil
from time import time
from typing import Any

from allauth.account.signals import email_confirmation_sent
from django.core.cache import cache
from django.dispatch import receiver

COOL_DOWN_SECONDS = 180  # That of allauth's `confirm_email` rate limit.


@receiver(email_confirmation_sent)
def note_sending(confirmation: Any, **_signal: Any) -> None:
    cache.set(_key(confirmation.email_address.email), time() + COOL_DOWN_SECONDS, COOL_DOWN_SECONDS)


def minutes_to_wait(address: str) -> int:
    """Rounded up, and 0 if a confirmation can be sent now."""
    ends: float = cache.get(_key(address), 0)
    return max(0, ceil((ends - time()) / 60))


def _key(address: str) -> str:
    digest = blake2s(address.strip().lower().encode(errors="replace"), digest_size=12).hexdigest()
    return f"confirmation/{digest}"
