"""Trains the kernel's networks by self-play, and writes them to buraco/bots/search/networks.

Run it as: python benchmarks/train.py, and then again with --house-rules

The same seed gives the same files, with any number of processes. learning.py says what is learnt.
"""

from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor

import numpy as np
from learning import NOISE_SIZE, Learner, learn
from self_play import SelfPlay
from tune import tables_by_kind, tables_of_house_rules

from buraco.bots.arena.parallel import cores
from buraco.bots.kernel.layout import SIDE_COUNT
from buraco.bots.kernel.networks.layout import HIDDEN_UNITS, MELD_WORTH, NETWORK_COUNT
from buraco.bots.kernel.structs import Array
from buraco.bots.search.weights import (
    has_networks,
    kind_of,
    load_networks,
    networks_file,
    rules_of_thumb,
    save_networks,
)
from buraco.rules import MODES, RULE_SETS, ClosingRun, Mode, Pile

TURNS_A_STEP = 4000
LEARNING_RATE = 0.008
POLICY_PERIOD = (0.3, 0.65)
"""The part of the training in which the policy learns. It needs a forecast to learn by, which then has to catch up."""
VALUE_OF_A_RATING = 0.002
DECKS_TO_COMPARE = 3000
RANDOM_INPUTS = 3
"""The rows of this many inputs start at random, to make the hidden units differ. A level never seen then counts 0."""


class Adam:
    """The usual optimiser, except that weights which are seldom used take smaller steps."""

    def __init__(self, weights: Array) -> None:
        self._weights = weights
        self._mean = np.zeros_like(weights)
        self._square = np.zeros_like(weights)
        self._steps = np.zeros((len(weights), 1), np.float32)

    def step(self, slopes: Array, rates: Array) -> None:
        """Move each network that has slopes, which are then cleared."""
        for network in np.flatnonzero(slopes.any(axis=1)):
            mean, square, steps = self._mean[network], self._square[network], self._steps[network]
            steps += 1
            # The tiny terms keep the averages of an unused weight out of the slow, subnormal numbers.
            mean += 0.1 * (slopes[network] - mean) + 1e-30
            square += np.maximum(0.005, 1 / steps) * (slopes[network] ** 2 - square) + 1e-30
            warmed_up = np.minimum(steps / 20, 1)
            self._weights[network] += (
                np.float32(rates[network]) * warmed_up * mean / (np.sqrt(square) + 0.3 * np.sqrt(square.mean()))
            )
        slopes[:] = 0


def as_matrix(networks: Array) -> Array:
    """A view with a row of all its weights for each network."""
    return networks.view(np.float32).reshape(NETWORK_COUNT, -1)


def randomise(networks: Array, chance: np.random.Generator) -> None:
    networks["rows"] = 0
    rows = networks["rows"][:, :RANDOM_INPUTS]
    rows[:] = chance.normal(0, 0.15, rows.shape)
    networks["outputs"] = np.resize([0.5, -0.5], HIDDEN_UNITS)


def nearest_plain_kind(mode: Mode, players: int) -> str:
    def likeness(plain: Mode) -> tuple[bool, bool, int]:
        is_alike_in_pile = (plain.pile is Pile.CLOSED) == (mode.pile is Pile.CLOSED)
        return is_alike_in_pile, plain.closing_run is mode.closing_run, -abs(len(plain.set_ranks) - len(mode.set_ranks))

    return kind_of(max(filter(has_networks, MODES.values()), key=likeness), players)


def new_learner(mode: Mode, players: int, chance: np.random.Generator) -> Learner:
    learner = Learner.blank()
    # Here both sides hoard cards for many turns. Noise spoils that, and only distant results show what it is worth.
    rewards_hoarding = mode.pile is not Pile.CLOSED and mode.closing_run is ClosingRun.CLEAN and players == SIDE_COUNT
    learner.temperature = 1.5 if rewards_hoarding else 3.0
    learner.patience = 0.85 if rewards_hoarding else 0.7
    learner.value_of_a_rating = VALUE_OF_A_RATING
    learner.noise[:] = chance.gumbel(scale=learner.temperature, size=NOISE_SIZE)
    return learner


def train(modes: list[Mode], players: int, turns: int, seed: int) -> str:
    """Train one kind's networks on each of its modes in turn, save them, and say how they do."""
    kind = kind_of(modes[0], players)
    chance = np.random.default_rng(seed)
    tables = [SelfPlay(mode, players, seed) for mode in modes]
    weights = rules_of_thumb(kind)
    if (parent := nearest_plain_kind(modes[0], players)) == kind:
        randomise(weights.networks.each, chance)
    else:
        # The parent's forecast and guesses are a good start. Its policy corrects other rules of thumb.
        load_networks(weights.networks, networks_file(parent))
        randomise(weights.networks.each[:MELD_WORTH], chance)
    learner = new_learner(modes[0], players, chance)
    optimiser = Adam(as_matrix(weights.networks.each))
    steps = turns // TURNS_A_STEP
    first, last = POLICY_PERIOD
    for step in range(steps):
        done = step / steps
        table = tables[step % len(tables)]
        learner.trains_policy = first <= done < last
        learn(learner, table.start, table.unseen, table.rules, weights, TURNS_A_STEP, int(chance.integers(2**32)))
        # The steps shrink towards the end of the policy's period, and towards the end of all.
        rates = np.full(NETWORK_COUNT, LEARNING_RATE * min(1, 1.5 * (1 - done)))
        rates[:MELD_WORTH] = LEARNING_RATE * min(1, 2 * (last - done) / (last - first))
        optimiser.step(as_matrix(learner.slopes), rates)

    save_networks(weights.networks, networks_file(kind))
    load_networks(weights.networks, networks_file(kind))
    edge = SelfPlay(modes[0], players, seed + 1).edge(weights, rules_of_thumb(kind), DECKS_TO_COMPARE)
    return f"{kind}: wins {50 + 50 * edge:.1f}% against the rules of thumb alone"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    trainable = {key: mode for key, mode in MODES.items() if has_networks(mode)}
    parser.add_argument("--modes", nargs="+", choices=trainable, default=list(trainable), help="train their kinds")
    parser.add_argument("--players", nargs="+", type=int, choices=(2, 4), default=[2, 4])
    parser.add_argument("--house-rules", action="store_true", help="train the kinds that no plain mode has, instead")
    parser.add_argument("--millions", type=float, default=24, help="of turns, for each kind")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=cores(), help="processes; one for each core by default")
    arguments = parser.parse_args()
    if not arguments.millions > 0 or arguments.seed < 0 or arguments.jobs < 1:
        parser.error("--millions must be above 0, --seed at least 0 and --jobs at least 1")

    kinds = tables_of_house_rules() if arguments.house_rules else tables_by_kind(MODES[key] for key in arguments.modes)
    well_known = [*MODES.values(), *(rule_set.mode for rule_set in RULE_SETS.values())]
    with ProcessPoolExecutor(arguments.jobs) as pool:
        reports = []
        for kind, (example, players) in kinds.items():
            modes = [mode for mode in well_known if kind_of(mode, players) == kind] or [example]
            if players in arguments.players:
                reports.append(pool.submit(train, modes, players, round(arguments.millions * 1e6), arguments.seed))
        for report in reports:
            print(report.result(), flush=True)


if __name__ == "__main__":
    main()
