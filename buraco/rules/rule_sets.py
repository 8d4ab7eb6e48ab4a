"""The named rule sets: a mode and its switches, as some country's players know them."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from buraco.rules.modes import MODES, Mode
from buraco.rules.switches import switches_of, with_switches


@dataclass(frozen=True, slots=True)
class RuleSet:
    key: str
    name: str
    """The same in every language."""
    mode: Mode


# The two Italian sets are in the style of the federations' codes, and are not those codes.
_ITALIANO = with_switches(
    MODES["burraco"],
    {
        "up_card": True,
        "stock_end": "two-left",
        "close_on_wild": False,
        "twin_sets": False,
        "no_pot": "unless-neither",
        "unused_pot": "cards",
        "royal": 0,
    },
)
_INTERNAZIONALE = with_switches(
    _ITALIANO, {"sets": "A3", "closing_run": "clean", "half_clean": False, "pile": "open-meld"}
)
_ABERTO = with_switches(MODES["open"], {"jokers": 4})
_FECHADO = with_switches(MODES["closed-dirty"], {"sets": "A3456789TJQK", "no_pot": "unless-neither"})
_BURAKO = with_switches(MODES["open-dirty"], {"jokers": 2, "joker": 50})

_RULE_SETS = (
    RuleSet("italiano", "Burraco italiano", _ITALIANO),
    RuleSet("internazionale", "Burraco internazionale", _INTERNAZIONALE),
    RuleSet("aberto", "Aberto com curingas", _ABERTO),
    RuleSet("fechado", "Fechado, fecha com suja", _FECHADO),
    RuleSet("burako", "Burako", _BURAKO),
)
RULE_SETS: Mapping[str, RuleSet] = MappingProxyType({rule_set.key: rule_set for rule_set in _RULE_SETS})


def named_set(mode: Mode) -> RuleSet | None:
    """The named rule set that has exactly these rules."""
    return next((rule_set for rule_set in _RULE_SETS if rule_set.mode == mode), None)


def name_of(mode: Mode) -> str:
    """What to call some rules: a named set's name, or the mode's with any switches after it."""
    if rule_set := named_set(mode):
        return rule_set.name
    switches = switches_of(mode)
    return f"{mode.name} {json.dumps(switches)}" if switches else mode.name
