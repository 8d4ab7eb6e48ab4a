"""The tuned weights of the play-out policy, for each kind of mode and table size."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from buraco.bots.kernel.policy.weights import Style
from buraco.rules import Mode

FILE = Path(__file__).with_suffix(".json")


def kind_of(mode: Mode, players: int) -> str:
    melds = "sets" if mode.sets else "no sets"
    return f"{mode.pile} pile, {mode.closing_run or 'no'} closing run, {melds}, {players} players"


def as_style(weights: Mapping[str, float]) -> Style:
    style = Style.blank()
    for name, weight in weights.items():
        setattr(style, name, weight)
    return style


@cache
def tuned_style(mode: Mode, players: int) -> Style:
    return as_style(json.loads(FILE.read_text())[kind_of(mode, players)])
