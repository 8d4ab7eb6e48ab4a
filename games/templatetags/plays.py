"""Cards drawn within the coach's sentences."""

import re

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from buraco import rules
from games.display.cards import CARD_IN_TEXT
from games.display.drawing import card_in_text

register = template.Library()

_LABEL = re.compile(f"({CARD_IN_TEXT.pattern})([,.;:]?)")


@register.filter
def with_cards(text: object) -> SafeString:
    """The text, escaped, with each card's label drawn as a small card."""
    start, *parts = _LABEL.split(str(text))
    cards = [card_in_text(rules.Card(label)) for label in parts[::3]]
    pieces = zip(cards, parts[1::3], parts[2::3], strict=True)
    # A line could otherwise break between a card and the comma after it.
    return format_html("{}{}", start, format_html_join("", '<span class="unbroken">{}{}</span>{}', pieces))
