"""Measures each level against the baseline bot, and prints the results table of docs/bots.md.

Run it as: python benchmarks/levels.py
"""

from argparse import ArgumentParser
from dataclasses import dataclass, replace
from math import hypot
from statistics import fmean
from time import process_time

import baseline_bot

from buraco.bots import LEVELS, Bot, Question, protocol
from buraco.bots.arena import Summary, duel
from buraco.rules import MODES, Mode, Move, Phase, parse_move


def baseline(question: Question) -> Move:
    """The baseline bot in this process. It never reads the history, so none is written out for it."""
    return parse_move(baseline_bot.decide(protocol.to_json(replace(question, history=()))))


@dataclass
class Stopwatch:
    """A bot that adds up the processor time of the one that it wraps."""

    bot: Bot
    seconds: float = 0
    turns: int = 0

    def __call__(self, question: Question) -> Move:
        self.turns += question.view.phase is Phase.DRAW
        start = process_time()
        move = self.bot(question)
        self.seconds += process_time() - start
        return move


@dataclass(frozen=True)
class Result:
    win: float
    ci95: float
    margin: float
    turns: float
    milliseconds: float

    def __str__(self) -> str:
        share = f"{100 * self.win:.1f} ± {100 * self.ci95:.1f}"
        return f"{share} | {self.margin:+.0f} | {self.turns:.0f} | {self.milliseconds:.2f}"


def measure(bot: Bot, mode: Mode, players: int, decks: int, seed: int) -> Result:
    timed = Stopwatch(bot)
    summary = Summary.of(list(duel((timed, baseline), mode, players=players, decks=decks, seed=seed)))
    return Result(summary.win, summary.ci95, summary.margin, summary.turns, 1000 * timed.seconds / timed.turns)


def mean(results: list[Result]) -> Result:
    """The interval treats the rows as independent."""
    return Result(
        win=fmean(result.win for result in results),
        ci95=hypot(*(result.ci95 for result in results)) / len(results),
        margin=fmean(result.margin for result in results),
        turns=fmean(result.turns for result in results),
        milliseconds=fmean(result.milliseconds for result in results),
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=list(LEVELS))
    parser.add_argument("--decks", type=int, default=200, help="for each row; each is played from both sides")
    parser.add_argument("--seed", type=int, default=0, help="the first row's; each row takes the next")
    arguments = parser.parse_args()
    if arguments.decks < 1:
        parser.error("--decks must be at least 1")

    tables = [(mode, players) for mode in MODES.values() for players in mode.table_sizes]
    print("| Level | Mode | Players | Won, % | Lead | Turns | ms a turn |\n|---|---|--:|--:|--:|--:|--:|")
    for level in arguments.levels:
        results = []
        for seed, (mode, players) in enumerate(tables, arguments.seed):
            results.append(measure(LEVELS[level], mode, players, arguments.decks, seed))
            print(f"| `{level}` | {mode.name} | {players} | {results[-1]} |", flush=True)
        print(f"| `{level}` | **Mean** | | {mean(results)} |", flush=True)


if __name__ == "__main__":
    main()
