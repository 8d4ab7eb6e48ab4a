"""Cards that a page shows only as a picture."""

from django import template

from buraco import rules

register = template.Library()


@register.inclusion_tag("parts/spread.html")
def spread(cards: str | rules.Cards) -> dict[str, rules.Cards]:
    """Cards spread as in a hand. A template can name them in our notation."""
    return {"cards": rules.parse_cards(cards) if isinstance(cards, str) else cards}
