"""Loads the tuned weights of the play-out policy, for each kind of mode and table size."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from buraco.bots.kernel.policy.weights import PolicyWeights
from buraco.rules import Mode

WEIGHTS_FILE = Path(__file__).with_suffix(".json")

_MOST_RANKS_OF_FEW_SETS = 6


def kind_of(mode: Mode, players: int) -> str:
    """The key in the file. Rule sets that play alike share one, and the file has every key."""
    closing_run = mode.closing_run or "no"
    melds = "sets" if len(mode.set_ranks) > _MOST_RANKS_OF_FEW_SETS else "few or no sets"
    return f"{mode.pile} pile, {closing_run} closing run, {melds}, {players} players"


def to_struct(weights: Mapping[str, float]) -> PolicyWeights:
    """The weights as the kernel takes them. Any that is left out is 0."""
    struct = PolicyWeights.blank()
    for name, weight in weights.items():
        setattr(struct, name, weight)
    return struct


def tuned_weights(mode: Mode, players: int) -> PolicyWeights:
    return _weights_of(kind_of(mode, players))


@cache
def _weights_of(kind: str) -> PolicyWeights:
    return to_struct(json.loads(WEIGHTS_FILE.read_text())[kind])
