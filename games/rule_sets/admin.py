"""The columns that the admin's pages for games and tables share."""

from typing import Any

from django.contrib import admin
from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.translation import gettext_lazy as _

from games.choices import length_name
from games.rule_sets.chosen import HasRules, rules_of


class RulesColumns:
    @admin.display(description=_("house rules"))
    def house_rules(self, row: HasRules) -> str:
        chosen = rules_of(row)
        return "-" if chosen.is_plain else f"{chosen.title}: {', '.join(chosen.differences)}"

    @admin.display(description=_("bet"), ordering="bet")
    def bet_in_coins(self, row: Any) -> str:
        return intcomma(row.bet)

    @admin.display(description=_("length"), ordering="length")
    def length_in_words(self, row: Any) -> str:
        """The field itself would show nothing for a target that is not among its choices."""
        return length_name(row.length)
