from datetime import datetime

from django import template
from django.utils import timezone

from moderation import display, selectors

register = template.Library()

register.filter(display.headline)
register.filter(display.details_text)


@register.filter
def moment(text: str) -> datetime:
    return timezone.localtime(datetime.fromisoformat(text))


@register.simple_tag
def announcement() -> str:
    return selectors.controls().announcement
