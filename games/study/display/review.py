"""A review as its page shows it."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from buraco import rules
from buraco.bots import coach
from games.models import Review
from games.study import selectors, verdicts
from games.study.display.decisions import ShownDecision
from games.study.display.replay import Player, StepperButton, turn_starts
from games.study.own_moves import OwnMoves

_EVEN_CHANCE = 50  # The graph starts here, before the first turn.
_SIZE = 100  # The width and height of the graph's viewBox.
_TURNS_ON_A_PHONE = 14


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
class ShownTurn:
    number: int
    """As the replay counts them."""
    decision: ShownDecision
    swing: coach.Swing | None

    @property
    def verdict(self) -> coach.Verdict:
        return self.decision.verdict

    @property
    def number_before(self) -> int:
        return self.number - 1

    @property
    def address(self) -> str:
        """Its fragment brings the graph into view, with the focus on this turn."""
        return f"?turn={self.number}#turn-{self.number}"

    @property
    def chance(self) -> int:
        """In percent."""
        return round(100 * self.verdict.chance)

    @property
    def depth(self) -> int:
        """How far down the graph its point lies."""
        return _SIZE - self.chance

    @property
    def is_luck(self) -> bool:
        return self.swing is not None and self.swing.is_luck

    @property
    def change(self) -> int:
        """Of a big swing, in percentage points."""
        return round(100 * self.swing.change) if self.swing else 0

    @property
    def label(self) -> str:
        """What the graph shows of it, for a screen reader."""
        parts = [_("Turn %(number)s: %(chance)s%%") % {"number": self.number, "chance": self.chance}]
        if self.verdict.is_mistake:
            parts.append(self.verdict.size.label)
        if self.is_luck:
            parts.append(_("Luck"))
        return ". ".join(parts)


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

    @property
    def line(self) -> str:
        """The `points` of the graph's polyline. Each turn has a column, with its point in the middle."""
        width = _SIZE / len(self.turns)
        points = [f"{width * (index + 0.5):.2f},{turn.depth}" for index, turn in enumerate(self.turns)]
        return " ".join([f"0,{_SIZE - _EVEN_CHANCE}", *points])

    @property
    def area(self) -> str:
        """The `points` of the polygon between the line and an even chance."""
        last_x = _SIZE - _SIZE / len(self.turns) / 2
        return f"{self.line} {last_x:.2f},{_SIZE - _EVEN_CHANCE}"

    @property
    def is_wider_than_a_phone(self) -> bool:
        return len(self.turns) > _TURNS_ON_A_PHONE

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

    @property
    def swings(self) -> list[ShownTurn]:
        return [turn for turn in self.turns if turn.swing]

    @property
    def has_luck(self) -> bool:
        return any(turn.is_luck for turn in self.turns)

    @cached_property
    def costliest(self) -> list[ShownTurn]:
        by_move = {turn.verdict.at: turn for turn in self.turns}
        return [by_move[verdict.at] for verdict in verdicts.costliest(turn.verdict for turn in self.turns)]
