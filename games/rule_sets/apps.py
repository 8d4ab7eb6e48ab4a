"""The rule sets app."""

from django.apps import AppConfig


class RuleSetsConfig(AppConfig):
    name = "games.rule_sets"
