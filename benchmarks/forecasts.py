"""Measures how far the coach's chances, which end in a forecast, lie from those of play-outs that go to the end.

Run it as: python benchmarks/forecasts.py

The positions come from deals of `medium`, since people, like it, play otherwise than the policy that was trained.
"""

import random
from argparse import ArgumentParser
from collections.abc import Iterator
from statistics import fmean

from coach import TABLES, PlayedDeal, shuffled

from buraco.bots import ask
from buraco.bots.coach.evaluation import CoachSimulator
from buraco.bots.search.knowledge import Knowledge
from buraco.bots.search.weights import has_networks
from buraco.rules import Mode

POSITIONS_A_DEAL = 4
SAMPLES = 600


def errors(mode: Mode, players: int, seed: str) -> Iterator[float]:
    game = PlayedDeal.played("medium", shuffled(mode, players, seed))
    for first in random.Random(seed).sample(list(game.turns()), POSITIONS_A_DEAL):
        knowledge = Knowledge.behind(ask(game.deals[first], game.history_before(first)))
        # With one seed, both meet the same samples.
        forecast = CoachSimulator(knowledge, seed=0).results([()], SAMPLES).chances
        whole = CoachSimulator(knowledge, seed=0).values([()], SAMPLES).clip(0, 1)
        yield abs(forecast.mean() - whole.mean())


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--decks", type=int, default=10, help="for each mode and table size")
    arguments = parser.parse_args()
    if arguments.decks < 1:
        parser.error("--decks must be at least 1")

    print("| Mode | Players | Mean error, % | Largest |\n|---|--:|--:|--:|")
    for mode, players in TABLES:
        if has_networks(mode):
            found = [100 * error for deck in range(arguments.decks) for error in errors(mode, players, str(deck))]
            print(f"| {mode.name} | {players} | {fmean(found):.1f} | {max(found):.0f} |", flush=True)


if __name__ == "__main__":
    main()
