"""Trains the kernel's networks by self-play, and writes them to buraco/bots/search/networks.

Run it as: python benchmarks/train.py

The same seed gives the same files, with any number of processes. learning.py says what is learnt.
"""

import json
from argparse import ArgumentParser
from concurrent.futures import Future, ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np
from learning import Learner, learn
from self_play import SelfPlay
from tune import tables_of_house_rules

from buraco.bots.arena.parallel import cores
from buraco.bots.kernel.layout import HIDDEN_UNITS
from buraco.bots.kernel.networks.layout import MELD_WORTH, NETWORK_COUNT, OUTPUT_UNIT, ROW_UNIT
from buraco.bots.kernel.structs import Array
from buraco.bots.search.weights import (
    NETWORKS_FOLDER,
    WEIGHTS_FILE,
    has_networks,
    kind_of,
    load_networks,
    networks_file,
    rules_of_thumb,
    save_networks,
)
from buraco.rules import MODES, RULE_SETS, Mode, Pile

TURNS_A_STEP = 8000
POLICY_RATE = 0.011
OTHER_RATE = 0.005
"""The policy's networks and the others learn this fast at first, and ever more slowly."""
WARM_UP = 0.06
"""The part of the training over which the policy's rate rises, since it needs a forecast to learn by."""
DECAY = 0.03
"""Draws the rows towards 0, or those that are seldom used would wander."""
LARGEST_ROW = np.iinfo(np.int8).max * ROW_UNIT
RANDOM_INPUTS = 10
"""The rows of this many inputs start at random, to make the hidden units differ. A level never seen then counts 0."""
STYLE_NUDGE = 1.5
"""A stranger plays by the rules of thumb of any kind of game, each moved at random by about this much."""
DECKS_TO_COMPARE = 3000

PLAIN_COURSES = [
    # The mode and the players, millions of turns, and the mode of two players whose networks it starts from.
    ("burraco", 2, 64, None),
    ("open", 2, 64, None),
    ("closed-dirty", 2, 28, "burraco"),
    ("burraco", 4, 72, "burraco"),
    ("closed", 2, 36, "closed-dirty"),
    ("open", 4, 32, "open"),
    ("closed-wtcc", 2, 36, "closed"),
    ("closed-dirty", 4, 28, "closed-dirty"),
    ("closed", 4, 28, "closed"),
    ("closed-wtcc", 4, 28, "closed-wtcc"),
]
MILLIONS_FOR_HOUSE_RULES = 3


class Course(NamedTuple):
    """The training of one kind's networks."""

    mode: Mode
    players: int
    millions: float
    parent: str | None
    """The kind whose networks it starts from."""

    @property
    def kind(self) -> str:
        return kind_of(self.mode, self.players)


def nearest_plain_kind(mode: Mode, players: int) -> str:
    def likeness(plain: Mode) -> tuple[bool, bool, int]:
        is_alike_in_pile = (plain.pile is Pile.CLOSED) == (mode.pile is Pile.CLOSED)
        return is_alike_in_pile, plain.closing_run is mode.closing_run, -abs(len(plain.set_ranks) - len(mode.set_ranks))

    return kind_of(max(filter(has_networks, MODES.values()), key=likeness), players)


def every_course() -> list[Course]:
    """Each comes after its parent."""
    plain = [
        Course(MODES[key], players, millions, parent and kind_of(MODES[parent], 2))
        for key, players, millions, parent in PLAIN_COURSES
    ]
    house_rules = [
        Course(mode, players, MILLIONS_FOR_HOUSE_RULES, nearest_plain_kind(mode, players))
        for mode, players in tables_of_house_rules().values()
    ]
    return plain + house_rules


class Adam:
    """The usual optimiser, except that weights which are seldom used take smaller steps."""

    def __init__(self, weights: Array) -> None:
        self._weights = weights
        self._mean = np.zeros_like(weights)
        self._square = np.zeros_like(weights)
        self._steps = 0

    def step(self, slopes: Array, rates: Array) -> None:
        """Move each network by its slopes, which are then cleared."""
        self._steps += 1
        warmed_up = min(self._steps / 20, 1)
        for weights, mean, square, slope, rate in zip(
            self._weights, self._mean, self._square, slopes, rates, strict=True
        ):
            # The tiny terms keep the averages of an unused weight out of the slow, subnormal numbers.
            mean += 0.1 * (slope - mean) + 1e-30  # noqa: PLW2901 - it is changed in place
            square += max(0.005, 1 / self._steps) * (slope**2 - square) + 1e-30  # noqa: PLW2901
            weights += rate * warmed_up * mean / (np.sqrt(square) + 0.3 * np.sqrt(square.mean()))  # noqa: PLW2901
        slopes[:] = 0


def as_matrix(networks: Array) -> Array:
    """A view with a row of all its weights for each network."""
    return networks.view(np.float32).reshape(NETWORK_COUNT, -1)


def randomise(exact: Array, chance: np.random.Generator) -> None:
    rows = exact["rows"][:, :RANDOM_INPUTS]
    rows[:] = chance.normal(0, 0.15, rows.shape)
    exact["outputs"] = np.resize([0.35, -0.35], HIDDEN_UNITS)


def copy_exactly(exact: Array, networks: Array) -> None:
    exact["rows"] = networks["rows"] * ROW_UNIT
    exact["outputs"] = networks["outputs"] * OUTPUT_UNIT


def copy_rounded(networks: Array, exact: Array) -> None:
    exact["rows"].clip(-LARGEST_ROW, LARGEST_ROW, out=exact["rows"])
    networks["rows"] = np.rint(exact["rows"] / ROW_UNIT)
    networks["outputs"] = np.rint(exact["outputs"] / OUTPUT_UNIT)


def learning_rates(done: float) -> Array:
    rates = np.full(NETWORK_COUNT, OTHER_RATE, np.float32)
    rates[:MELD_WORTH] = POLICY_RATE * min(done / WARM_UP, 1)
    return rates * min(1.2 * (1 - done), 1)


def train(course: Course, share: float, seed: int, folder: Path) -> str:
    """Train one kind's networks on each of its well-known modes in turn, save them, and say how they do."""
    kind = course.kind
    chance = np.random.default_rng(seed)
    well_known = [*MODES.values(), *(rule_set.mode for rule_set in RULE_SETS.values())]
    modes = [mode for mode in well_known if kind_of(mode, course.players) == kind] or [course.mode]
    tables = [SelfPlay(mode, course.players, seed) for mode in modes]
    weights, learner = rules_of_thumb(kind), Learner.blank()
    if course.parent:
        load_networks(weights.networks, folder / networks_file(course.parent).name)
        copy_exactly(learner.weights, weights.networks.each)
    else:
        randomise(learner.weights, chance)

    styles = list(json.loads(WEIGHTS_FILE.read_text()).values())
    optimiser = Adam(as_matrix(learner.weights))
    steps = round(share * course.millions * 1e6 / TURNS_A_STEP)
    for step in range(steps):
        table = tables[step % len(tables)]
        for name, weight in styles[chance.integers(len(styles))].items():
            setattr(learner.stranger, name, weight + chance.normal(0, STYLE_NUDGE))
        copy_rounded(weights.networks.each, learner.weights)
        learn(learner, table.start, table.unseen, table.rules, weights, TURNS_A_STEP, int(chance.integers(2**32)))
        rates = learning_rates(step / steps)
        optimiser.step(as_matrix(learner.slopes), rates)
        learner.weights["rows"] *= 1 - DECAY * rates.reshape(-1, 1, 1, 1)

    copy_rounded(weights.networks.each, learner.weights)
    save_networks(weights.networks, folder / networks_file(kind).name)
    edge = SelfPlay(course.mode, course.players, seed + 1).edge(weights, rules_of_thumb(kind), DECKS_TO_COMPARE)
    return f"{kind}: wins {50 + 50 * edge:.1f}% against the rules of thumb alone"


def main() -> None:
    courses = every_course()
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", type=int, metavar="N", help="these courses, counting from 0")
    parser.add_argument("--share", type=float, default=1, help="of the usual number of turns")
    parser.add_argument("--into", type=Path, default=NETWORKS_FOLDER, help="the folder for the files")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=cores(), help="processes; one for each core by default")
    arguments = parser.parse_args()
    if not arguments.share > 0 or arguments.seed < 0 or arguments.jobs < 1:
        parser.error("--share must be above 0, --seed at least 0 and --jobs at least 1")

    reports: dict[str | None, Future[str]] = {}
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for number, course in enumerate(courses):
            if arguments.only and number not in arguments.only:
                continue
            if course.parent in reports:
                reports[course.parent].result()
            reports[course.kind] = pool.submit(train, course, arguments.share, arguments.seed, arguments.into)
        for report in reports.values():
            print(report.result(), flush=True)


if __name__ == "__main__":
    main()
