"""A review as its page shows it."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from heapq import nlargest
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from buraco import rules
from buraco.bots import coach
from games.models import Review
from games.study import selectors, verdicts
from games.study.display.decisions import ShownDecision
from games.study.display.graph import Graph
from games.study.display.replay import Player, StepperButton, turn_starts
from games.study.display.turns import ShownTurn
from games.study.own_moves import OwnMoves

_SWINGS_LISTED = 3


class Progress(NamedTuple):
    """How a review that is not finished stands."""

    ahead: int
    judged: int
    turns: int

    @classmethod
    def of(cls, review: Review) -> "Progress":
        return cls(selectors.reviews_ahead_of(review), len(review.verdicts), len(review.turns))

    @property
    def place(self) -> int:
        return self.ahead + 1


@dataclass(frozen=True)
class ReviewPage:
    review: Review
    own: OwnMoves
    record: rules.Record
    players: Sequence[Player]
    wanted: int = 0
    """The number of the turn to open. It comes from the address, so it may be no turn of the player's."""

    @cached_property
    def turns(self) -> list[ShownTurn]:
        starts = turn_starts(self.record.replay())
        turns: list[ShownTurn] = []
        for verdict in verdicts.verdicts_on(self.own, self.review):
            previous = turns[-1].verdict if turns else None
            decision = ShownDecision(verdict, self.record, self.players)
            turns.append(ShownTurn(bisect_right(starts, verdict.at), decision, coach.swing(previous, verdict)))
        return turns

    @property
    def summary(self) -> str:
        if not self.turns:
            return _("You made no move in this deal for the coach to look at.")
        mistakes = sum(turn.verdict.is_mistake for turn in self.turns)
        if not mistakes:
            return _("Well played. The coach found nothing clearly better than what you did.")
        text = ngettext(
            "The coach found a better play in %(count)s of your %(turns)s turns.",
            "The coach found a better play in %(count)s of your %(turns)s turns.",
            mistakes,
        )
        return text % {"count": mistakes, "turns": len(self.turns)}

    @cached_property
    def graph(self) -> Graph:
        """An opened turn is shown among all the others, which may take scrolling."""
        if self.opened:
            return Graph(self.turns, columns=self.turns)
        return Graph.overview(self.turns, featured=[*self.costliest, *self.swings])

    @cached_property
    def opened(self) -> ShownTurn | None:
        return next((turn for turn in self.turns if turn.number == self.wanted), None)

    @property
    def shows_chances_of_plays(self) -> bool:
        shown = [self.opened] if self.opened else self.costliest
        return any(turn.decision.has_chances for turn in shown)

    @property
    def stepper(self) -> list[StepperButton]:
        earlier = [turn.address for turn in self.turns if turn.number < self.wanted]
        later = [turn.address for turn in self.turns if turn.number > self.wanted]
        return [
            StepperButton("earlier", _("Previous"), earlier[-1] if earlier else ""),
            StepperButton("later", _("Next"), later[0] if later else "", is_primary=True),
        ]

    @cached_property
    def swings(self) -> list[ShownTurn]:
        """The biggest few, in order of play."""
        swung = [turn for turn in self.turns if turn.swing]
        biggest = nlargest(_SWINGS_LISTED, swung, key=lambda turn: abs(turn.change))
        return [turn for turn in swung if turn in biggest]

    @cached_property
    def costliest(self) -> list[ShownTurn]:
        by_move = {turn.verdict.at: turn for turn in self.turns}
        return [by_move[verdict.at] for verdict in verdicts.costliest(turn.verdict for turn in self.turns)]
