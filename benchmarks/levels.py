"""Measures levels against the baseline bot or another level, and prints the results tables of docs/measurements.md.

Run it as: python benchmarks/levels.py
"""

from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from math import hypot
from statistics import fmean

import baseline_bot

from buraco.bots import LEVELS, Bot, Question, Searcher
from buraco.bots.arena import protocol
from buraco.bots.arena.duels import Outcome, Summary
from buraco.bots.arena.parallel import Duel, cores
from buraco.bots.levels import ready
from buraco.rules import MODES, Mode, Move, parse_move

BASELINE = "baseline"


def baseline(question: Question) -> Move:
    """The baseline bot in this process. It never reads the history, so none is written out for it."""
    return parse_move(baseline_bot.decide(protocol.to_json(replace(question, history=()))))


@contextmanager
def entered(player: str, mode: Mode, playouts: int | None = None) -> Iterator[Bot]:
    """A level or the baseline, ready to play. `playouts` replaces the budget of a level that searches."""
    if player == BASELINE:
        yield baseline
        return
    with ready(player, mode) as bot:
        if playouts and isinstance(bot, Searcher):
            yield Searcher(replace(bot.budget, playouts=playouts))
        else:
            yield bot


@dataclass(frozen=True)
class DuelFigures:
    win: float
    ci95: float
    margin: float
    turns: float
    mean_turn: float
    longest_turn: float

    def __str__(self) -> str:
        share = f"{100 * self.win:.1f} ± {100 * self.ci95:.1f}"
        times = f"{1000 * self.mean_turn:.2f} | {1000 * self.longest_turn:.0f}"
        return f"{share} | {self.margin:+.0f} | {self.turns:.0f} | {times}"


def result_of(outcomes: Sequence[Outcome]) -> DuelFigures:
    summary = Summary.of(outcomes)
    thinking = [seconds for outcome in outcomes for seconds in outcome.thinking]
    return DuelFigures(summary.win, summary.ci95, summary.margin, summary.turns, fmean(thinking), max(thinking))


def mean(results: list[DuelFigures]) -> DuelFigures:
    """The mean of several rows. Its interval treats them as independent."""
    return DuelFigures(
        win=fmean(result.win for result in results),
        ci95=hypot(*(result.ci95 for result in results)) / len(results),
        margin=fmean(result.margin for result in results),
        turns=fmean(result.turns for result in results),
        mean_turn=fmean(result.mean_turn for result in results),
        longest_turn=max(result.longest_turn for result in results),
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=["easy", "medium", "hard"])
    parser.add_argument("--against", choices=[BASELINE, *LEVELS], default=BASELINE)
    parser.add_argument("--playouts", type=int, help="in place of the level's own budget")
    parser.add_argument("--modes", nargs="+", choices=MODES, default=list(MODES))
    parser.add_argument("--players", nargs="+", type=int, choices=(2, 4), default=[2, 4])
    parser.add_argument("--decks", type=int, default=100, help="for each row; each is played from both sides")
    parser.add_argument("--seed", type=int, default=0, help="that of two-player Open; each next table takes the next")
    parser.add_argument("--jobs", type=int, default=cores(), help="processes; one for each core by default")
    arguments = parser.parse_args()
    if min(arguments.decks, arguments.jobs, arguments.playouts or 1) < 1:
        parser.error("--decks, --jobs and --playouts must be at least 1")

    every_table = [(mode, players) for mode in MODES.values() for players in mode.table_sizes]
    tables = [
        (seed, mode, players)
        for seed, (mode, players) in enumerate(every_table, arguments.seed)
        if mode.key in arguments.modes and players in arguments.players
    ]
    if not tables:
        parser.error("none of these modes seats that many players")
    print("| Level | Mode | Players | Won, % | Lead | Turns | ms a turn | Longest |\n|---|---|" + "--:|" * 6)
    for level in arguments.levels:
        results = []
        for seed, mode, players in tables:
            entrants = partial(entered, level, mode, arguments.playouts), partial(entered, arguments.against, mode)
            duel = Duel(entrants, mode, players, arguments.decks, seed)
            results.append(result_of(list(duel.outcomes(arguments.jobs))))
            print(f"| `{level}` | {mode.name} | {players} | {results[-1]} |", flush=True)
        print(f"| `{level}` | **Mean** | | {mean(results)} |", flush=True)


if __name__ == "__main__":
    main()
