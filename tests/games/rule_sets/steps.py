"""What the tests of rule sets do as a player."""

from urllib.parse import urlencode

from buraco import rules
from games.rule_sets.chosen import ChosenRules
from tests.support.reading import Page

FAMILY_SWITCHES = {"jokers": 2, "sets": "A", "opening": 75}
FAMILY = ChosenRules(rules.with_switches(rules.MODES["open"], FAMILY_SWITCHES), "Casa da Vó")


def save(player, path="/rules/own/new/?mode=open", **answers):
    return player.client.post(path, {"name": FAMILY.name} | FAMILY_SWITCHES | answers)


def page_at(player, path, **headers):
    return Page(player.client.get(path, headers=headers).text).soup


def selected(player, path):
    return page_at(player, path).select_one("[name=mode][checked]")["value"]


def with_rules(path, chosen):
    return f"{path}?{urlencode({'mode': chosen.code})}"
