"""The secret in a link. It follows the #, which browsers send neither to a server nor in a Referer."""

import re
import secrets
from hashlib import sha256
from urllib.parse import unquote

from django.urls import reverse

_BYTES = 16
_TOKEN = re.compile(rf"(?:^|#)\s*([0-9a-f]{{{2 * _BYTES}}})")


def make() -> str:
    """Only letters and digits, which no chat app takes for formatting."""
    return secrets.token_hex(_BYTES)


def digest_of(token: str) -> str:
    """A fast hash is enough, since a token is too long to guess."""
    return sha256(token.encode()).hexdigest()


def path_of(token: str) -> str:
    return f"{reverse('keys:enter')}#{token}"


def find_in(text: str) -> str | None:
    """The token in a pasted link, or in a whole message that holds one."""
    match = _TOKEN.search(unquote(text).lower())
    return match[1] if match else None
