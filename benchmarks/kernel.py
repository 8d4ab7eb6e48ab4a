"""Measures the play-out kernel against the plain engine, in turns a second of processor time on one core.

Run it as: python benchmarks/kernel.py

The kernel deals, chooses and makes every move. The plain engine is given the easiest task that can be called playing:
it lists the legal moves and makes one at random.
"""

import random
from argparse import ArgumentParser
from collections.abc import Callable
from statistics import harmonic_mean
from time import process_time

from self_play import SelfPlay

from buraco.bots.search.weights import tuned_weights
from buraco.rules import MODES, Deal, Mode, legal_moves, play

DEALS_A_CALL = 500


def turns_a_second(play_some: Callable[[], int], seconds: float) -> float:
    turns, start = 0, process_time()
    while (spent := process_time() - start) < seconds:
        turns += play_some()
    return turns / spent


def kernel(mode: Mode, players: int) -> Callable[[], int]:
    table, style = SelfPlay(mode, players, seed=0), tuned_weights(mode, players)
    return lambda: table.play((style, style), DEALS_A_CALL)[1]


def plain_engine(mode: Mode, players: int) -> Callable[[], int]:
    chance = random.Random(0)

    def play_deal() -> int:
        deal, turns = Deal.from_deck(mode, tuple(chance.sample(mode.pack, len(mode.pack))), players), 0
        while not deal.ended:
            move = chance.choice(legal_moves(deal))
            deal, turns = play(deal, move).deal, turns + move.action.begins_turn
        return turns

    return play_deal


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=1, help="for each engine in each row")
    seconds = parser.parse_args().seconds
    if not seconds > 0:
        parser.error("--seconds must be above 0")

    def show(mode: str, players: object, fast: float, slow: float) -> None:
        print(
            f"| {mode} | {players} | {round(fast, -3):,.0f} | {round(slow, -1):,.0f} | {fast / slow:.0f} |", flush=True
        )

    print("| Mode | Players | Kernel | Plain engine | Ratio |\n|---|--:|--:|--:|--:|")
    rows = []
    for mode in MODES.values():
        for players in mode.table_sizes:
            rows.append([turns_a_second(engine(mode, players), seconds) for engine in (kernel, plain_engine)])
            show(mode.name, players, *rows[-1])
    show("**Mean**", "", *map(harmonic_mean, zip(*rows, strict=True)))


if __name__ == "__main__":
    main()
