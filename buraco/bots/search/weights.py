"""The tuned weights of the play-out policy, for each kind of mode and table size."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from buraco.bots.kernel.policy.weights import PolicyWeights
from buraco.rules import Mode

FILE = Path(__file__).with_suffix(".json")


def kind_of(mode: Mode, players: int) -> str:
    melds = "sets" if mode.sets else "no sets"
    return f"{mode.pile} pile, {mode.closing_run or 'no'} closing run, {melds}, {players} players"


def to_struct(weights: Mapping[str, float]) -> PolicyWeights:
    style = PolicyWeights.blank()
    for name, weight in weights.items():
        setattr(style, name, weight)
    return style


@cache
def tuned_weights(mode: Mode, players: int) -> PolicyWeights:
    return to_struct(json.loads(FILE.read_text())[kind_of(mode, players)])
