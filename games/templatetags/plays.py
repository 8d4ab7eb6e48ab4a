"""Cards drawn within the coach's sentences."""

import re

from django import template
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from buraco import rules
from games.display.drawing import card_in_text

register = template.Library()

_LABEL = re.compile("((?:10|[2-9AJQK])[♠♥♦♣])")


@register.filter
def with_cards(text: object) -> SafeString:
    """The text, escaped, with each card's label drawn as a small card."""
    parts = _LABEL.split(str(text))
    drawn = [card_in_text(rules.Card(part)) if _LABEL.fullmatch(part) else part for part in parts]
    return format_html_join("", "{}", ((part,) for part in drawn))
