"""Tests the coach on computer games, and prints the results tables of docs/measurements.md.

Run it as: python benchmarks/coach.py
"""

import random
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise
from math import sqrt
from statistics import fmean, stdev
from time import process_time
from typing import NamedTuple, Self

from blunders import BLUNDERS, PlayedTurn

from buraco.bots import LEVELS, Bot, Searcher, ask, play_turn
from buraco.bots.coach import Verdict, review_turn
from buraco.bots.coach.decisions import decisions_of_turn
from buraco.bots.coach.evaluation import CoachSimulator
from buraco.bots.search.encoding import to_steps
from buraco.bots.search.searcher import warm_up
from buraco.rules import (
    MODES,
    Deal,
    Mode,
    Move,
    Record,
    parse_move,
    play,
)

TABLES = [(mode, players) for mode in MODES.values() for players in mode.table_sizes]
RANKED = ("easy", "medium", "hard")
TURNS_A_DEAL = 5
"""How many are reviewed, at random, to rank a level."""
COSTLIEST = 3
_ONE_DEAL_IN = 3
"""Only in one deal of this many is a blunder ranked among its player's turns, since that takes a whole review."""
_MEASURABLE_COST = 0.015
_RECHECK_SEED = 99
_RECHECK_SAMPLES = 4000
_Z_95 = 1.96


class TimedVerdict(NamedTuple):
    record: Record
    first: int
    verdict: Verdict
    seconds: float

    def cost_afresh(self) -> float:
        """The cost of the same play against the same rival, on samples that the verdict never saw."""
        verdict = self.verdict
        decisions = decisions_of_turn(self.record, self.first)
        knowledge = next(decision.knowledge for decision in decisions if decision.at == verdict.at)
        plans = [to_steps(map(parse_move, moves), knowledge.view) for moves in (verdict.played, verdict.better)]
        played, better = CoachSimulator(knowledge, _RECHECK_SEED).results(plans, _RECHECK_SAMPLES).values
        return float((better - played).mean())


@dataclass(frozen=True)
class PlayedDeal:
    """A deal in which one level played every seat."""

    moves: tuple[Move, ...]
    deals: tuple[Deal, ...]
    """Before each move, and after the last."""

    @classmethod
    def played(cls, level: str, start: Deal, opening: Sequence[Move] = ()) -> Self:
        """Have the level play the deal to its end, after any opening moves."""
        bot = reproducible(LEVELS[level])
        deals = [start]
        history: list[tuple[int, Move]] = []
        while not deals[-1].ended:
            deal = deals[-1]
            is_in_opening = len(history) < len(opening)
            move = opening[len(history)] if is_in_opening else bot(ask(deal, history))
            history.append((deal.turn, move))
            deals.append(play(deal, move).deal)
        return cls(tuple(move for _seat, move in history), tuple(deals))

    def turns(self, seat: int | None = None) -> dict[int, PlayedTurn]:
        """One seat's turns or everyone's, by the index of the first move."""
        starts = [index for index, move in enumerate(self.moves) if move.action.begins_turn]
        return {
            start: PlayedTurn(self.moves[start:end], self.deals[start : end + 1])
            for start, end in pairwise([*starts, len(self.moves)])
            if seat in (None, self.deals[start].turn)
        }

    def history_before(self, first: int) -> list[tuple[int, Move]]:
        return [(deal.turn, move) for deal, move in zip(self.deals, self.moves[:first], strict=False)]

    def review(self, first: int) -> TimedVerdict:
        return review(self.deals[0], self.moves, first)

    def review_some(self, chance: random.Random) -> list[TimedVerdict]:
        return [self.review(first) for first in self._some_turns(chance)]

    def review_some_replayed(self, level: str, chance: random.Random) -> list[TimedVerdict]:
        """Have another level play some turns again, each from where it began. That spares it playing whole deals."""
        reviews = []
        for first in self._some_turns(chance):
            _after, moves = play_turn(self.deals[first], self.history_before(first), reproducible(LEVELS[level]))
            reviews.append(review(self.deals[0], (*self.moves[:first], *moves), first))
        return reviews

    def seconds_to_review(self) -> float:
        """For all of the first seat's turns."""
        return sum(self.review(first).seconds for first in self.turns(0))

    def _some_turns(self, chance: random.Random) -> list[int]:
        firsts = list(self.turns())
        return chance.sample(firsts, min(TURNS_A_DEAL, len(firsts)))


class PlantedBlunder(NamedTuple):
    """A deal as far as a blunder that was put into it."""

    kind: str
    start: Deal
    moves: tuple[Move, ...]
    first: int
    """The index of the first move of the blunder's turn."""

    def verdict(self) -> Verdict:
        return review(self.start, self.moves, self.first).verdict

    def is_flagged(self) -> bool:
        return self.verdict().is_mistake

    def is_pinpointed(self) -> bool:
        """Whether the mistake that is named is the blunder, and not another decision of its turn."""
        return self.is_flagged() and self.verdict().at + len(self.verdict().played) == len(self.moves)

    def is_among_costliest(self) -> bool:
        """Whether the blunder is among its player's costliest turns, once `hard` has finished the deal."""
        game = PlayedDeal.played("hard", self.start, self.moves)
        seat = game.deals[self.first].turn
        costs = {first: game.review(first).verdict.cost for first in game.turns(seat)}
        own_cost = costs[self.first]
        at_least_as_costly = [cost for cost in costs.values() if cost >= own_cost]
        return own_cost > 0 and len(at_least_as_costly) <= COSTLIEST


def reproducible(bot: Bot) -> Bot:
    """The bot without its limit on time, which would let a busy machine change the games."""
    return Searcher(replace(bot.budget, seconds=None)) if isinstance(bot, Searcher) else bot


def shuffled(mode: Mode, players: int, seed: str) -> Deal:
    deck = random.Random(f"{seed}/{mode.key}/{players}").sample(mode.pack, len(mode.pack))
    return Deal.from_deck(mode, tuple(deck), players)


@cache
def review(start: Deal, moves: tuple[Move, ...], first: int) -> TimedVerdict:
    record = Record(start, tuple(map(str, moves)))
    started = process_time()
    return TimedVerdict(record, first, review_turn(record, first), process_time() - started)


def plants(game: PlayedDeal, chance: random.Random) -> Iterator[PlantedBlunder]:
    """One blunder of each kind for which the game gives an opening, in a turn chosen at random."""
    for kind, blunder in BLUNDERS.items():
        ways_by_turn = {first: list(blunder(turn)) for first, turn in game.turns().items()}
        openings = [first for first, ways in ways_by_turn.items() if ways]
        if openings:
            first = chance.choice(openings)
            moves = (*game.moves[:first], *chance.choice(ways_by_turn[first]))
            yield PlantedBlunder(kind, game.deals[0], moves, first)


def mean_cost(reviews: Sequence[TimedVerdict]) -> float:
    return fmean(review.verdict.cost for review in reviews)


def share(results: Sequence[bool]) -> str:
    """The share of the results that are true, with Wilson's 95% interval."""
    if not results:
        return "–"
    count = len(results)
    hits = results.count(True)
    square = _Z_95**2
    middle = (hits + square / 2) / (count + square)
    reach = _Z_95 * sqrt(hits * (count - hits) / count + square / 4) / (count + square)
    return f"{hits}/{count}, {hits / count:.1%} ({100 * (middle - reach):.0f}–{100 * (middle + reach):.0f})"


def percent(values: Sequence[float]) -> str:
    """The mean, with its 95% interval."""
    if len(values) <= 1:
        return "–"
    return f"{100 * fmean(values):.2f} ± {100 * _Z_95 * stdev(values) / sqrt(len(values)):.2f}"


def report_blunders(games: Sequence[PlayedDeal], chance: random.Random) -> None:
    by_game = [list(plants(game, chance)) for game in games]
    planted = [plant for some in by_game for plant in some]
    rows = {kind: [plant for plant in planted if plant.kind == kind] for kind in BLUNDERS} | {"**All**": planted}
    print("| Blunder | Turn flagged | That very decision named | Flagged, at a cost of 1.5% or more |")
    print("|---|--:|--:|--:|")
    for kind, row in rows.items():
        flagged = [plant.is_flagged() for plant in row]
        named = [plant.is_pinpointed() for plant in row]
        costly = [plant.is_flagged() and plant.verdict().cost >= _MEASURABLE_COST for plant in row]
        print(f"| {kind} | {share(flagged)} | {share(named)} | {share(costly)} |", flush=True)
    ranked = [chance.choice(some).is_among_costliest() for some in by_game[::_ONE_DEAL_IN] if some]
    print(f"\nAmong the player's {COSTLIEST} costliest turns: {share(ranked)}\n", flush=True)


def report_levels(reviews: dict[str, list[list[TimedVerdict]]]) -> None:
    """Print each level's costs. The turns of one deal are not independent, so the deal is the unit of an interval."""
    costs = {level: [mean_cost(deal) for deal in deals] for level, deals in reviews.items()}
    print("| Level | Cost of a turn, % | Turns flagged, % |\n|---|--:|--:|")
    for level, deals in reviews.items():
        flagged = [fmean(review.verdict.is_mistake for review in deal) for deal in deals]
        print(f"| `{level}` | {percent(costs[level])} | {percent(flagged)} |")
    for worse, better in pairwise(RANKED):
        gaps = [one - other for one, other in zip(costs[worse], costs[better], strict=True)]
        print(f"| `{worse}` less `{better}` | {percent(gaps)} | |")

    alarms = [review for deal in reviews["hard"] for review in deal if review.verdict.is_mistake]
    afresh = [review.cost_afresh() for review in alarms]
    print(f"\nThe flagged turns of `hard` cost {percent([review.verdict.cost for review in alarms])}%,", end=" ")
    print(f"and {percent(afresh)}% afresh. Still a loss: {share([cost > 0 for cost in afresh])}")
    seconds = [review.seconds for deals in reviews.values() for deal in deals for review in deal]
    print(f"Seconds for each of {len(seconds)} reviews: {fmean(seconds):.3f} on average, {max(seconds):.2f} at most")


def report_longest(games: Sequence[PlayedDeal]) -> None:
    longest = max(games, key=lambda game: len(game.turns(0)))
    start = longest.deals[0]
    described = f"{start.mode.key}, {start.players} players, {len(longest.turns(0))} turns a seat"
    print(f"The longest deal ({described}) is reviewed in {longest.seconds_to_review():.1f} s")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--decks", type=int, default=10, help="for each mode and table size")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if arguments.decks < 1:
        parser.error("--decks must be at least 1")

    warm_up(MODES.values())
    chance = random.Random(arguments.seed)
    starts = [shuffled(*table, f"{arguments.seed}/{deck}") for deck in range(arguments.decks) for table in TABLES]
    games = {level: [PlayedDeal.played(level, start) for start in starts] for level in RANKED}
    report_blunders(games["hard"], chance)
    reviews = {level: [game.review_some(chance) for game in played] for level, played in games.items()}
    reviews["expert"] = [game.review_some_replayed("expert", chance) for game in games["hard"]]
    report_levels(reviews)
    report_longest(games["hard"])


if __name__ == "__main__":
    main()
