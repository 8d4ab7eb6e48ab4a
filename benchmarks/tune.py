"""Improves the weights of the play-out policy by self-play, and writes them back to weights.json.

Run it as: python benchmarks/tune.py

Each round nudges every weight at random, plays the nudge against its opposite on the same decks, and moves the
weights towards the nudges that won. The networks play no part. They correct these weights, so run train.py afterwards.
"""

import json
from argparse import ArgumentParser
from collections.abc import Iterable, Mapping
from itertools import product

import numpy as np
from self_play import SelfPlay

from buraco.bots.kernel.structs import Array
from buraco.bots.search.weights import WEIGHTS_FILE, kind_of, to_struct
from buraco.rules import MODES, RULE_SETS, SWITCHES, Mode, with_switches

NUDGE = 0.8
NUDGES_A_ROUND = 100
DECKS_A_NUDGE = 20
MOMENTUM = 0.7
STEP = 2
"""Scales how far a round moves the weights."""
LARGE_WEIGHT = 8
"""A weight of this size is nudged twice as far as one of 0."""
DECKS_TO_COMPARE = 5000


def improved(weights: Mapping[str, float], mode: Mode, players: int, rounds: int, seed: int) -> dict[str, float]:
    chance = np.random.default_rng(seed)
    table = SelfPlay(mode, players, seed)
    point = np.array(list(weights.values()))
    drift = np.zeros(len(weights))
    path = []

    def named(values: Array) -> dict[str, float]:
        return dict(zip(weights, values.tolist(), strict=True))

    for _round in range(rounds):
        # Large weights get larger nudges, or they could never move far enough to matter.
        scale = NUDGE * (1 + np.abs(point) / LARGE_WEIGHT)
        nudges = chance.standard_normal((NUDGES_A_ROUND, len(point)))
        gains = np.array(
            [
                table.edge(to_struct(named(point + step)), to_struct(named(point - step)), DECKS_A_NUDGE)
                for step in scale * nudges
            ]
        )
        drift = MOMENTUM * drift + gains @ nudges / (NUDGES_A_ROUND * gains.std())
        point = point + scale * drift * (1 - MOMENTUM) * STEP
        path.append(point)
    # Each point is noisy, so the result is the mean of the last third of them.
    last_third = path[len(path) * 2 // 3 :]
    return named(np.mean(last_third, axis=0).round(2))


def tables_by_kind(modes: Iterable[Mode]) -> dict[str, tuple[Mode, int]]:
    """For each key of the weights' file, the last of these modes to have it, with its table size."""
    return {kind_of(mode, players): (mode, players) for mode in modes for players in mode.table_sizes}


def tables_of_house_rules() -> dict[str, tuple[Mode, int]]:
    """A table for each kind that no plain mode has. It is under a named rule set where one is of that kind."""
    traits = product(SWITCHES["pile"].values, SWITCHES["closing_run"].values, ("A", "A3456789TJQK"))
    made_up = [
        with_switches(MODES["burraco"], {"pile": pile, "closing_run": closing_run, "sets": sets})
        for pile, closing_run, sets in traits
    ]
    tables = tables_by_kind([*made_up, *(rule_set.mode for rule_set in RULE_SETS.values())])
    plain = tables_by_kind(MODES.values())
    return {kind: table for kind, table in tables.items() if kind not in plain}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--modes", nargs="+", choices=MODES, default=list(MODES))
    parser.add_argument("--house-rules", action="store_true", help="tune the kinds that no plain mode has, instead")
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if arguments.rounds < 1 or arguments.seed < 0:
        parser.error("--rounds must be at least 1, and --seed at least 0")

    tuned = json.loads(WEIGHTS_FILE.read_text())
    kinds = tables_of_house_rules() if arguments.house_rules else tables_by_kind(MODES[key] for key in arguments.modes)
    for kind, (mode, players) in kinds.items():
        weights = improved(tuned[kind], mode, players, arguments.rounds, arguments.seed)
        edge = SelfPlay(mode, players, arguments.seed + 1).edge(
            to_struct(weights), to_struct(tuned[kind]), DECKS_TO_COMPARE
        )
        print(f"{kind}: the new weights win {50 + 50 * edge:.1f}% against the old", flush=True)
        if edge > 0:
            tuned[kind] = weights
            WEIGHTS_FILE.write_text(json.dumps(tuned, indent=1) + "\n")


if __name__ == "__main__":
    main()
