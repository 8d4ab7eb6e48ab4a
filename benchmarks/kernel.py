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
from buraco.rules import MODES, RULE_SETS, Deal, Mode, legal_moves, play, with_switches

DEALS_A_CALL = 500
PLAIN_MODES = {mode.name: mode for mode in MODES.values()}
HOUSE_RULES = {rule_set.name: rule_set.mode for rule_set in RULE_SETS.values()} | {
    "Closed, with openings of 75": with_switches(MODES["closed"], {"opening": 75})
}


def turns_a_second(play_some: Callable[[], int], seconds: float) -> float:
    start = process_time()
    turns = 0
    spent = 0.0
    while spent < seconds:
        turns += play_some()
        spent = process_time() - start
    return turns / spent


def kernel(mode: Mode, players: int) -> Callable[[], int]:
    table = SelfPlay(mode, players, seed=0)
    weights = tuned_weights(mode, players)

    def play_deals() -> int:
        _leads, turns = table.play((weights, weights), DEALS_A_CALL)
        return turns

    return play_deals


def plain_engine(mode: Mode, players: int) -> Callable[[], int]:
    chance = random.Random(0)

    def play_deal() -> int:
        deck = chance.sample(mode.pack, len(mode.pack))
        deal = Deal.from_deck(mode, tuple(deck), players, vulnerable=(True, True))
        turns = 0
        while not deal.ended:
            move = chance.choice(legal_moves(deal))
            deal = play(deal, move).deal
            if move.action.begins_turn:
                turns += 1
        return turns

    return play_deal


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=1, help="for each engine in each row")
    parser.add_argument("--house-rules", action="store_true", help="measure rule sets in place of the plain modes")
    arguments = parser.parse_args()
    seconds = arguments.seconds
    if not seconds > 0:
        parser.error("--seconds must be above 0")

    def show(mode: str, players: object, fast: float, slow: float) -> None:
        print(
            f"| {mode} | {players} | {round(fast, -3):,.0f} | {round(slow, -1):,.0f} | {fast / slow:.0f} |", flush=True
        )

    print("| Mode | Players | Kernel | Plain engine | Ratio |\n|---|--:|--:|--:|--:|")
    kernel_rates = []
    plain_rates = []
    for name, mode in (HOUSE_RULES if arguments.house_rules else PLAIN_MODES).items():
        for players in mode.table_sizes:
            kernel_rates.append(turns_a_second(kernel(mode, players), seconds))
            plain_rates.append(turns_a_second(plain_engine(mode, players), seconds))
            show(name, players, kernel_rates[-1], plain_rates[-1])
    show("**Mean**", "", harmonic_mean(kernel_rates), harmonic_mean(plain_rates))


if __name__ == "__main__":
    main()
