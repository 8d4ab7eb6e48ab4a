"""A result as the text that Share hands over."""

from urllib.parse import urlsplit

from django import template
from django.http import HttpRequest

from common.http import link_to
from games.play.display.sharing import SharedResult

register = template.Library()

_LOOPBACK_HOSTS = ("localhost", "127.0.0.1", "::1")


@register.simple_tag
def shared_text(request: HttpRequest, shared: SharedResult) -> str:
    """The words, and then a link if it would open on somebody else's device."""
    link = link_to(request, shared.path)
    if not shared.path or urlsplit(link).hostname in _LOOPBACK_HOSTS:
        return shared.words
    return f"{shared.words}\n{link}"
