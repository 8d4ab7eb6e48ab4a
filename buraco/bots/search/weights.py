"""Loads the tuned weights of the play-out policy and its trained networks, for each kind of mode and table size."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import numpy as np

from buraco.bots.kernel.networks.layout import Networks
from buraco.bots.kernel.policy.weights import PolicyWeights
from buraco.rules import Mode
from buraco.rules.modes import only_cards_score

WEIGHTS_FILE = Path(__file__).with_suffix(".json")
NETWORKS_FOLDER = Path(__file__).with_name("networks")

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
    """The rules of thumb with their trained networks. It is cached and shared, so it must not be changed."""
    return _weights_of(kind_of(mode, players), with_networks=has_networks(mode))


def has_networks(mode: Mode) -> bool:
    return not only_cards_score(mode)


def rules_of_thumb(kind: str) -> PolicyWeights:
    """New weights with blank networks, which correct nothing."""
    return to_struct(json.loads(WEIGHTS_FILE.read_text())[kind])


def networks_file(kind: str) -> Path:
    return NETWORKS_FOLDER / f"{kind.replace(',', '').replace(' ', '-')}.npz"


def save_networks(networks: Networks, file: Path) -> None:
    np.savez_compressed(file, rows=networks.each["rows"].astype(np.int8), outputs=networks.each["outputs"])


def load_networks(networks: Networks, file: Path) -> None:
    with np.load(file) as saved:
        networks.each["rows"] = saved["rows"]
        networks.each["outputs"] = saved["outputs"]


@cache
def _weights_of(kind: str, *, with_networks: bool) -> PolicyWeights:
    weights = rules_of_thumb(kind)
    if with_networks:
        load_networks(weights.networks, networks_file(kind))
    return weights
