"""Loads the tuned weights of the play-out policy, for each kind of mode and table size."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from buraco.bots.kernel.policy.weights import PolicyWeights
from buraco.rules import Mode

WEIGHTS_FILE = Path(__file__).with_suffix(".json")


def kind_of(mode: Mode, players: int) -> str:
    """The key in the file. Modes that play alike share one."""
    closing_run = mode.closing_run or "no"
    melds = "sets" if mode.sets else "no sets"
    return f"{mode.pile} pile, {closing_run} closing run, {melds}, {players} players"


def to_struct(weights: Mapping[str, float]) -> PolicyWeights:
    """The weights as the kernel takes them. Any that is left out is 0."""
    struct = PolicyWeights.blank()
    for name, weight in weights.items():
        setattr(struct, name, weight)
    return struct


@cache
def tuned_weights(mode: Mode, players: int) -> PolicyWeights:
    by_kind = json.loads(WEIGHTS_FILE.read_text())
    return to_struct(by_kind[kind_of(mode, players)])
