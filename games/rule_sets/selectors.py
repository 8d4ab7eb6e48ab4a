"""Queries about saved and chosen rules."""

from typing import Any

from accounts.models import User
from common import site_controls
from games.rule_sets.chosen import ChosenRules, parse_code, rules_of
from games.rule_sets.models import LastChoice, SavedRules


def site_default() -> ChosenRules:
    return parse_code(site_controls.current().default_rules)


def last_chosen(user_id: int | None) -> ChosenRules | None:
    last = LastChoice.objects.filter(user=user_id).first() if user_id else None
    return last.rules if last else None


def saved_by(user_id: int | None) -> list[ChosenRules]:
    """The newest come first."""
    return [rules_of(saved) for saved in SavedRules.objects.filter(user=user_id)] if user_id else []


def rules_kept_by(user: User) -> dict[str, Any]:
    """For the export of the user's data."""
    last = last_chosen(user.id)
    return {"saved_rules": [_exported(each) for each in saved_by(user.id)], "last_rules": last and _exported(last)}


def _exported(chosen: ChosenRules) -> dict[str, Any]:
    return {"name": chosen.name, "mode": chosen.mode.key, "rules": chosen.switches}
