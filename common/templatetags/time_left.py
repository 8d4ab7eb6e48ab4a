"""The time until a moment, for templates. Django's `timeuntil` rounds down, and says more than people would."""

from datetime import datetime

from django import template
from django.utils import timezone

from common import time_left as wording

register = template.Library()


@register.filter
def time_until(moment: datetime) -> str:
    """Such as “3 days”."""
    return wording.span_in_words(moment - timezone.now())


@register.filter
def time_left(moment: datetime) -> str:
    """Such as “3 days left”."""
    return wording.time_left(moment - timezone.now())
