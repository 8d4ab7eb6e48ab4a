"""A result as the text that Share hands over."""

from django import template
from django.http import HttpRequest

from common.http import link_to
from common.origins import is_only_local
from games.play.display.sharing import SharedResult

register = template.Library()


@register.simple_tag
def shared_text(request: HttpRequest, shared: SharedResult) -> str:
    """The words, and then a link if it would open on somebody else's device."""
    link = link_to(request, shared.path)
    if not shared.path or is_only_local(link):
        return shared.words
    return f"{shared.words}\n{link}"
