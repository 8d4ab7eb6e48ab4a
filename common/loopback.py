"""Telling the links that are no use to send to another device."""

from urllib.parse import urlsplit

_HOSTS = ("localhost", "127.0.0.1", "::1")


def is_local(link: str) -> bool:
    """Whether the link would open only on the computer that runs the site."""
    return urlsplit(link).hostname in _HOSTS
