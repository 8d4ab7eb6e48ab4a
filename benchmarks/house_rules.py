"""Measures `hard` against `medium` under the named rule sets and under random ones, for docs/measurements.md.

Run it as: python -m benchmarks.house_rules
"""

import json
from argparse import ArgumentParser
from collections.abc import Iterator
from functools import partial
from random import Random
from statistics import fmean

from buraco.bots.arena.duels import Outcome, Summary
from buraco.bots.arena.parallel import Duel, cores
from buraco.bots.levels import ready
from buraco.rules import RULE_SETS, Mode, switches_of
from tests.buraco.rules.random_rules import random_rules

RANDOM_RULE_SETS = 10
BOTH_SIDES = (True, True)


def duels(mode: Mode, decks: int, seed: int, jobs: int) -> Iterator[Outcome]:
    """The deals at each table size. Both sides are vulnerable, which matters only where the rules ask an opening."""
    entrants = partial(ready, "hard", mode), partial(ready, "medium", mode)
    for players in mode.table_sizes:
        yield from Duel(entrants, mode, players, decks, seed + players, BOTH_SIDES).outcomes(jobs)


def show(name: str, outcomes: list[Outcome]) -> None:
    summary = Summary.of(outcomes)
    thinking = [1000 * seconds for outcome in outcomes for seconds in outcome.thinking]
    share = f"{100 * summary.win:.1f} ± {100 * summary.ci95:.1f}"
    print(f"| {name} | {share} | {summary.margin:+.0f} | {fmean(thinking):.0f} | {max(thinking):.0f} |", flush=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--decks", type=int, default=25, help="for each table size; each is played from both sides")
    parser.add_argument("--seed", type=int, default=0, help="chooses the random rule sets and the decks")
    parser.add_argument("--jobs", type=int, default=cores(), help="processes; one for each core by default")
    arguments = parser.parse_args()
    if min(arguments.decks, arguments.jobs) < 1:
        parser.error("--decks and --jobs must be at least 1")

    chance = Random(arguments.seed)
    named = {rule_set.name: rule_set.mode for rule_set in RULE_SETS.values()}
    drawn = {f"Random {number}": random_rules(chance) for number in range(1, RANDOM_RULE_SETS + 1)}
    for name, mode in drawn.items():
        print(f"{name}: {mode.key} {json.dumps(switches_of(mode))}")

    print("\n| Rule set | Won, % | Lead | ms a turn | Longest, ms |\n|---|--:|--:|--:|--:|")
    for group, modes in (("**All named**", named), ("**All random**", drawn)):
        every_outcome = []
        for name, mode in modes.items():
            outcomes = list(duels(mode, arguments.decks, chance.getrandbits(32), arguments.jobs))
            show(name, outcomes)
            every_outcome += outcomes
        show(group, every_outcome)


if __name__ == "__main__":
    main()
