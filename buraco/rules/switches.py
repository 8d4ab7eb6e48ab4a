"""House rules: the switches that turn one of the classic modes into a rule set of a family's or a club's own."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from types import MappingProxyType
from typing import Any, TypeAlias

from buraco.i18n import gettext as _
from buraco.rules.cards import ACE, JOKER, RANKS, TWO, words
from buraco.rules.errors import quote
from buraco.rules.modes import (
    MODES,
    ClosingRun,
    Mode,
    NoPot,
    Pile,
    Run,
    StockEnd,
    UnusedPot,
    allows_closing,
    classic_values,
    shared,
)

Value: TypeAlias = bool | int | str

_YES_OR_NO = (True, False)
_FLAT_VALUE = 10
_HALF_CLEAN_BONUS = 150
_ACE_TO_ACE_BONUS = 1000


class SwitchError(ValueError):
    """A switch, a value or a combination that does not exist. `switch` names the one at fault, if there is one."""

    def __init__(self, message: str, switch: str = "") -> None:
        super().__init__(message)
        self.switch = switch


@dataclass(frozen=True)
class Switch:
    """One rule that a table may change. Its values are as JSON has them."""

    name: str
    values: tuple[Value, ...]
    """What it may be set to. For `sets`, these are the ranks, and a value is any of them in one text."""
    value_in: Callable[[Mode], Any] = field(repr=False)
    changes: Callable[[Mode, Any], dict[str, Any]] = field(repr=False)
    """The fields of a mode that give the switch a value."""

    def read(self, value: object) -> Value:
        """The value in its one standard spelling. Raises `SwitchError` if the switch has no such value."""
        for known in self.values:
            if _spells(value, known):
                return known
        message = _("%(value)s is not a value of “%(switch)s”. Its values are %(values)s.")
        listed = ", ".join(json.dumps(known) for known in self.values)
        raise SwitchError(message % {"value": _shown(value), "switch": self.name, "values": listed}, self.name)


class _RanksSwitch(Switch):
    def read(self, value: object) -> Value:
        if isinstance(value, str):
            ranks = set("".join(words(value.upper().replace("10", "T"))))
            if ranks <= set(RANKS):
                return "".join(rank for rank in RANKS if rank in ranks)
        message = _('%(value)s is not a value of “%(switch)s”. Write any of the ranks %(ranks)s together, as in "AK".')
        raise SwitchError(message % {"value": _shown(value), "switch": self.name, "ranks": RANKS}, self.name)


def _spells(value: object, known: Value) -> bool:
    """Whether the value is the known one. `2`, `2.0` and `"2"` are the same, but `1` is not `true`."""
    if isinstance(known, bool) or not isinstance(value, int | float | str):
        return value is known
    text = str(value).strip().lower()
    if isinstance(known, int):
        return text.removesuffix(".0") == str(known)
    return text.replace("_", "-") == known


def _shown(value: object) -> str:
    return quote(value if isinstance(value, str) else json.dumps(value, default=str))


def _plain_field(name: str, *values: Value) -> Switch:
    """A switch that is the mode's field of the same name."""
    return Switch(name, values, lambda mode: getattr(mode, name), lambda _mode, value: {name: value})


def _enum_field(name: str, *members: StrEnum) -> Switch:
    """Likewise, where the field holds a member of an enum."""
    by_value = {member.value: member for member in members}

    def value_in(mode: Mode) -> str | None:
        member = getattr(mode, name)
        return member and str(member)

    return Switch(name, tuple(by_value), value_in, lambda _mode, value: {name: by_value[value]})


def _card_value(name: str, rank: int, *values: int) -> Switch:
    def changes(mode: Mode, value: int) -> dict[str, Any]:
        return {"card_values": (*mode.card_values[:rank], value, *mode.card_values[rank + 1 :])}

    return Switch(name, values, lambda mode: mode.card_values[rank], changes)


def _optional_run(name: str, run: Run, bonus: int) -> Switch:
    def changes(mode: Mode, exists: bool) -> dict[str, Any]:
        return _bonus_changes(mode, run, bonus if exists else 0)

    return Switch(name, _YES_OR_NO, lambda mode: mode.has_run(run), changes)


def _bonus_changes(mode: Mode, run: Run, bonus: int) -> dict[str, Any]:
    """A run with no bonus does not exist. The order is fixed, so that the same rules make equal modes."""
    bonuses = dict(mode.run_bonuses) | {run: bonus}
    return {"run_bonuses": tuple((kind, bonuses[kind]) for kind in Run if bonuses.get(kind))}


def _sets_changes(_mode: Mode, ranks: str) -> dict[str, Any]:
    return {
        "sets": bool(ranks.replace("2", "")),
        "sets_of_twos": "2" in ranks,
        "ranks_without_sets": "".join(rank for rank in RANKS if rank not in ranks and rank != "2"),
    }


def _values_in(mode: Mode) -> str:
    return "ten" if mode.card_values[ACE] == _FLAT_VALUE else "graded"


def _values_changes(mode: Mode, values: str) -> dict[str, Any]:
    graded = classic_values(two=mode.card_values[TWO], joker=mode.value(JOKER))
    if values == "graded":
        return {"card_values": graded}
    wild_ranks = (JOKER.rank, TWO)
    return {"card_values": tuple(value if rank in wild_ranks else _FLAT_VALUE for rank, value in enumerate(graded))}


_SWITCHES = (
    _plain_field("jokers", 0, 2, 4),
    _enum_field("pile", Pile.OPEN, Pile.CLOSED, Pile.OPEN_MELD),
    _RanksSwitch("sets", tuple(RANKS), lambda mode: mode.set_ranks, _sets_changes),
    _plain_field("twin_sets", *_YES_OR_NO),
    _enum_field("closing_run", *ClosingRun),
    _plain_field("close_by_melding", *_YES_OR_NO),
    _plain_field("close_on_wild", *_YES_OR_NO),
    _plain_field("up_card", *_YES_OR_NO),
    _enum_field("stock_end", *StockEnd),
    _enum_field("no_pot", *NoPot),
    _enum_field("unused_pot", *UnusedPot),
    Switch("values", ("graded", "ten"), _values_in, _values_changes),
    _card_value("two", TWO, 10, 20),
    _card_value("joker", JOKER.rank, 20, 30, 50),
    _optional_run("half_clean", Run.HALF_CLEAN, _HALF_CLEAN_BONUS),
    Switch(
        "royal",
        (500, 300, 0),
        lambda mode: mode.bonus(Run.ROYAL),
        lambda mode, bonus: _bonus_changes(mode, Run.ROYAL, bonus),
    ),
    _optional_run("ace_to_ace", Run.ACE_TO_ACE, _ACE_TO_ACE_BONUS),
    _plain_field("opening", 0, 50, 75, 90),
)
SWITCHES: Mapping[str, Switch] = MappingProxyType({switch.name: switch for switch in _SWITCHES})


def takes_switches(mode: Mode) -> bool:
    """True of the six classic modes, and false of Quick."""
    return allows_closing(mode)


def with_switches(mode: Mode, switches: Mapping[str, object]) -> Mode:
    """The mode with these switches set, and any others as they were. Raises `SwitchError`."""
    for name, value in switches.items():
        if name not in SWITCHES:
            message = _("%(text)s is not a switch. The switches are %(switches)s.")
            raise SwitchError(message % {"text": quote(name), "switches": ", ".join(SWITCHES)}, name)
        if not takes_switches(mode):
            raise SwitchError(_("%(mode)s takes no house rules.") % {"mode": mode.name}, name)
        switch = SWITCHES[name]
        mode = replace(mode, **switch.changes(mode, switch.read(value)))
    if mode.opening and mode.pile is Pile.OPEN_MELD:
        message = _("A minimum for opening cannot go with a pile that obliges its taker to meld. Choose one of them.")
        raise SwitchError(message, "opening")
    return shared(mode)


def switch_values(mode: Mode) -> dict[str, Any]:
    """The value of every switch."""
    return {name: switch.value_in(mode) for name, switch in SWITCHES.items()}


def switches_of(mode: Mode) -> dict[str, Any]:
    """The switches that differ from the plain mode with the same key."""
    if mode.key not in MODES:
        raise SwitchError(_("These rules are not those of a mode and its switches, so they cannot be written down."))
    plain = switch_values(MODES[mode.key])
    return {name: value for name, value in switch_values(mode).items() if value != plain[name]}


def exact_switches_of(mode: Mode) -> dict[str, Any]:
    """As `switches_of`, for writing a mode down. Raises `SwitchError` if reading them back would give other rules."""
    if mode.is_plain:
        return {}
    switches = switches_of(mode)
    rebuilt = with_switches(MODES[mode.key], switches)
    if differing := mode.fields_unlike(rebuilt):
        message = _("No switch gives these rules their %(fields)s, so they cannot be written down.")
        raise SwitchError(message % {"fields": ", ".join(differing)})
    return switches
