"""The keys `rules` and `vulnerable`, which records and questions to bots share."""

from collections.abc import Mapping
from typing import Any

from buraco.rules.deal import NOT_VULNERABLE
from buraco.rules.errors import RecordError
from buraco.rules.formats import fields
from buraco.rules.modes import Mode
from buraco.rules.sides import SIDES
from buraco.rules.switches import SWITCHES, SwitchError, exact_switches_of, with_switches

KEYS = ("rules", "vulnerable")


def read_mode(values: Mapping[str, Any]) -> Mode:
    """The mode under `mode`, with the switches under `rules`."""
    mode = fields.required(values, "mode", fields.mode)
    return fields.optional(values, "rules", lambda switches: read_switches(switches, mode), mode)


def read_switches(value: object, mode: Mode) -> Mode:
    try:
        return with_switches(mode, fields.json_object(value))
    except SwitchError as error:
        raise RecordError(str(error), error.switch if error.switch in SWITCHES else "") from None


def read_vulnerable(values: Mapping[str, Any]) -> tuple[bool, ...]:
    return fields.optional(values, "vulnerable", fields.list_of(fields.flag, len(SIDES)), NOT_VULNERABLE)


def write(mode: Mode, vulnerable: tuple[bool, ...]) -> dict[str, Any]:
    """Each of the two keys that is not at its default. Raises `RecordError` for rules that no switches give."""
    written: dict[str, Any] = {}
    try:
        if switches := exact_switches_of(mode):
            written["rules"] = switches
    except SwitchError as error:
        raise RecordError(str(error), "rules") from None
    if any(vulnerable):
        written["vulnerable"] = list(vulnerable)
    return written
