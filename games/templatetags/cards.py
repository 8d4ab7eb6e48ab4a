"""Cards as HTML. A table shows about a hundred, so each face is built once and not by `include`."""

from functools import cache

from django import template
from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from buraco import rules
from games.display import rulebook

register = template.Library()


@register.simple_tag
def card(shown: rules.Card, is_wild: bool | None = None) -> SafeString:
    """A card's face. Outside a meld, every card that could be wild is tinted."""
    return _face(shown, shown.can_be_wild if is_wild is None else is_wild, get_language())


@register.filter
def points(number: int) -> str:
    """A score, with separators and a real minus sign."""
    return str(intcomma(number)).replace("-", "−")


@register.filter
def signed(number: int) -> str:
    return f"+{points(number)}" if number > 0 else points(number)


@register.filter
def mode_summary(key: object) -> str:
    return rulebook.summary(rules.MODES[str(key)])


@cache
def _face(shown: rules.Card, is_wild: bool, _language: str) -> SafeString:
    return format_html(
        '<span class="card {suit}{wild}" role="img" aria-label="{name}"><b>{rank}</b>'
        '<svg class="index"><use href="#suit-{suit}"/></svg><svg class="pip"><use href="#suit-{suit}"/></svg></span>',
        suit=shown.suit or "joker",
        wild=" wild" if is_wild else "",
        name=_spoken_name(shown),
        rank=shown.rank_label,
    )


def _spoken_name(shown: rules.Card) -> str:
    if shown is rules.JOKER:
        return shown.label
    ranks = {"A": _("Ace"), "J": _("Jack"), "Q": _("Queen"), "K": _("King")}
    names = {
        "s": _("%(rank)s of spades"),
        "h": _("%(rank)s of hearts"),
        "d": _("%(rank)s of diamonds"),
        "c": _("%(rank)s of clubs"),
    }
    return names[shown.suit] % {"rank": ranks.get(shown.rank_label, shown.rank_label)}
