"""Measures a level that searches against the rung below it, and counts its needless feeding in the same deals.

Run it as: python benchmarks/ladder.py hard release --log hard.jsonl

It plays one deck at each table in turn, and adds each result to the log. Run again with the same log, it carries on
from there. So a run can be stopped at any time, and `--decks 0` prints what has been played so far.
"""

import json
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any, TypeAlias

from levels import DuelFigures, mean, result_of
from release import released_hard

from buraco.bots import LEVELS, Bot, Question
from buraco.bots.arena.duels import Outcome, play_both_sides, seeded_deck
from buraco.bots.feeding import feeds_needlessly
from buraco.bots.levels import ready
from buraco.rules import MODES, RULE_SETS, Action, Deal, Move
from buraco.rules.modes import allows_closing

RELEASE = "release"
CLASSIC_MODES = {mode.name: mode for mode in MODES.values() if allows_closing(mode)}
ITALIANO = {RULE_SETS["italiano"].name: RULE_SETS["italiano"].mode}

Entry: TypeAlias = dict[str, Any]
"""A line of the log: one deck, played from both sides."""


@dataclass
class Watched:
    """A bot whose needless feeding is counted."""

    bot: Bot
    fed: int = 0

    def __call__(self, question: Question) -> Move:
        move = self.bot(question)
        if move.action is Action.DISCARD and feeds_needlessly(move.cards[0], question.view):
            self.fed += 1
        return move


def play_deck(bots: tuple[Bot, Bot], start: Deal) -> Entry:
    watched = Watched(bots[0])
    outcomes = play_both_sides((watched, bots[1]), start)
    return {"outcomes": outcomes, "fed": watched.fed}


def read(log: Path) -> list[Entry]:
    return [json.loads(line) for line in log.read_text().splitlines()]


def figures(entries: Sequence[Entry]) -> DuelFigures:
    return result_of([Outcome(*outcome) for entry in entries for outcome in entry["outcomes"]])


def row(title: str, entries: Sequence[Entry], results: DuelFigures) -> str:
    outcomes = [Outcome(*outcome) for entry in entries for outcome in entry["outcomes"]]
    turns = sum(len(outcome.thinking) for outcome in outcomes)
    fed = sum(entry["fed"] for entry in entries)
    return f"| {title} | {len(outcomes):,} | {results} | {100 * fed / turns:.2f} |"


def show(entries: Sequence[Entry]) -> None:
    by_table = defaultdict(list)
    for entry in entries:
        by_table[f"{entry['mode']} | {entry['players']}"].append(entry)
    print("| Mode | Players | Deals | Won, % | Lead | Turns | ms a turn | Longest, ms | Feeds, % |\n|---|" + "--:|" * 8)
    for title, played in by_table.items():
        print(row(title, played, figures(played)))
    if entries:
        print(row("**Mean** |", entries, mean([figures(played) for played in by_table.values()])))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("level", choices=LEVELS)
    parser.add_argument("against", choices=[RELEASE, *LEVELS])
    parser.add_argument("--log", type=Path, required=True)
    parser.add_argument("--decks", type=int, default=50, help="for each table; each is played from both sides")
    parser.add_argument("--first", type=int, default=0, help="the first deck, so that several runs can share the work")
    parser.add_argument("--seed", type=int, default=0, help="that of two-player Open; each next table takes the next")
    arguments = parser.parse_args()

    # The release has no house rules.
    modes = CLASSIC_MODES if arguments.against == RELEASE else CLASSIC_MODES | ITALIANO
    tables = list(enumerate(product(modes, (2, 4)), arguments.seed))
    arguments.log.touch()
    played = {(entry["mode"], entry["players"], entry["deck"]) for entry in read(arguments.log)}
    numbers = range(arguments.first, arguments.first + arguments.decks)
    if numbers:
        opponent = released_hard() if arguments.against == RELEASE else ready(arguments.against)
        with ready(arguments.level, *modes.values()) as bot, opponent as other:
            for number, (seed, (name, players)) in product(numbers, tables):
                if (name, players, number) not in played:
                    start = Deal.from_deck(modes[name], seeded_deck(modes[name], seed, number), players)
                    entry = {"mode": name, "players": players, "deck": number} | play_deck((bot, other), start)
                    with arguments.log.open("a") as log:
                        print(json.dumps(entry), file=log)
    show(read(arguments.log))


if __name__ == "__main__":
    main()
