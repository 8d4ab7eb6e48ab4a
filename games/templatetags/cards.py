"""Cards, scores and labels, for templates."""

from django import template

from buraco import rules
from games.display import cards, drawing, labels, numbers, rules_page
from games.options import TableOptions

register = template.Library()

register.simple_tag(drawing.card)
register.simple_tag(drawing.card_in_text)
register.simple_tag(drawing.whole_meld)


@register.simple_tag
def option_classes(user: object) -> str:
    """The options that the style sheets and the scripts act on."""
    options = TableOptions.of(user)
    names = ("ask_first", "large_cards", "four_colours", "sound", "shortcuts")
    classes = [name.replace("_", "-") for name in names if getattr(options, name)]
    if options.speed != TableOptions.speed:
        classes.append(f"speed-{options.speed}")
    return " ".join(classes)


register.filter(cards.spoken)
register.filter(numbers.points)
register.filter(numbers.signed)
register.filter(labels.mode_title)


@register.filter
def mode_summary(key: object) -> str:
    return rules_page.summary(rules.MODES[str(key)])


@register.filter
def terms(game: labels.HasTerms) -> str:
    return labels.terms_of(game)
