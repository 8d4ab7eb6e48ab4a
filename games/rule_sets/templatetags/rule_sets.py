"""The rules of a game, a table, a match or a tournament, on any page."""

from collections.abc import Sequence
from typing import Any

from django import template

from buraco.rules import ALL_TARGETS
from games.rule_sets.chosen import HasRules, rules_of

register = template.Library()

register.filter(rules_of)


@register.filter
def rules_title(row: HasRules) -> str:
    return rules_of(row).title


@register.inclusion_tag("rule_sets/in_force.html", takes_context=True)
def rules_in_force(context: template.Context, row: HasRules, sentences: Sequence[str] = ()) -> dict[str, Any]:
    """The rules' name and every difference from their mode, with links to read them and to keep them.

    With `sentences`, the differences are those, and not a line of phrases.
    """
    chosen = rules_of(row)
    is_to_a_target = getattr(row, "length", None) in ALL_TARGETS  # A tournament has no length: it is played in deals.
    return {
        "rules": chosen,
        "sentences": sentences,
        "is_opening_idle": chosen.has_opening and not is_to_a_target,
        "user": context.get("user"),
    }
