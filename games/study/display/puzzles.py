"""A player's puzzles, and one of them as a question or with its answer."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from accounts.models import User
from buraco.bots import coach
from games import archive
from games.models import Puzzle
from games.rule_sets.chosen import ChosenRules, rules_of
from games.study import selectors, verdicts
from games.study.display.decisions import ShownDecision, ShownPlay
from games.study.display.replay import Player

_KINDS_SHOWN = 3


class Habit(NamedTuple):
    """A kind of mistake, and how many of the player's puzzles it caused."""

    kind: coach.MistakeKind
    puzzles: int


@dataclass(frozen=True)
class PuzzleList:
    user: User
    now: datetime

    @cached_property
    def counts(self) -> selectors.PuzzleCounts:
        return selectors.count_puzzles(self.user.puzzles.all(), self.now)

    @cached_property
    def next(self) -> Puzzle | None:
        return selectors.due_puzzles(self.user, self.now).first()

    @cached_property
    def habits(self) -> list[Habit]:
        commonest = selectors.kinds_of_mistake(self.user)[:_KINDS_SHOWN]
        return [Habit(coach.MistakeKind(kind), count) for kind, count in commonest]


class AnsweredPuzzle(NamedTuple):
    """A row in the list."""

    puzzle: Puzzle

    @property
    def kind(self) -> coach.MistakeKind:
        return coach.MistakeKind(self.puzzle.kind)


@dataclass(frozen=True)
class PuzzlePage:
    puzzle: Puzzle
    now: datetime

    @cached_property
    def decision(self) -> ShownDecision:
        review = self.puzzle.review
        players = [Player.of(seat) for seat in review.deal.game.seats.select_related("user")]
        return ShownDecision(verdicts.verdict_at(review, self.puzzle.move), archive.record_of(review.deal), players)

    @property
    def rules(self) -> ChosenRules:
        return rules_of(self.puzzle.review.deal.game)

    @property
    def is_asked(self) -> bool:
        return self.puzzle.is_due(self.now)

    @property
    def choices(self) -> list[ShownPlay]:
        """In the order of their words, which gives nothing away."""
        return sorted(self.decision.plays, key=lambda play: play.text)

    @property
    def answer(self) -> ShownPlay:
        return next(play for play in self.decision.plays if list(play.choice.moves) == self.puzzle.answer)

    @property
    def is_best(self) -> bool:
        return self.answer == self.decision.plays[0]

    @property
    def is_still_seated(self) -> bool:
        """A player whose seat has gone to a substitute can no longer open the game."""
        review = self.puzzle.review
        return review.deal.game.seats.filter(number=review.seat, user=self.puzzle.user_id).exists()
