"""The moderators' log in words, and the host's announcement."""

from datetime import datetime

from django import template
from django.utils import timezone

from moderation import display, selectors

register = template.Library()

register.filter(display.headline)
register.filter(display.details_text)


@register.filter
def moment(text: str) -> datetime:
    """A time that a report's evidence stores as text, in the viewer's time zone."""
    return timezone.localtime(datetime.fromisoformat(text))


@register.simple_tag
def announcement() -> str:
    return selectors.controls().announcement
