from datetime import datetime

from django import template
from django.utils import timezone

from moderation import wording
from moderation.services import site

register = template.Library()

register.filter(wording.headline)
register.filter(wording.particulars)


@register.filter
def moment(text: str) -> datetime:
    return timezone.localtime(datetime.fromisoformat(text))


@register.simple_tag
def announcement() -> str:
    return site.controls().announcement
