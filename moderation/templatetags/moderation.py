"""The moderators' log in words, the host's announcement, and the requests for help that wait."""

from datetime import datetime

from django import template
from django.utils import timezone

from moderation import display, permissions, selectors

register = template.Library()

register.filter(display.headline)
register.filter(display.details_text)
register.filter(permissions.requests_for_help)


@register.filter
def moment(text: str) -> datetime:
    """A time that a report's evidence stores as text, in the viewer's time zone."""
    return timezone.localtime(datetime.fromisoformat(text))


@register.simple_tag
def announcement() -> str:
    return selectors.controls().announcement
