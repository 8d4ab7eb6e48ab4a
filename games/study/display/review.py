"""A review as its page shows it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _

from buraco import rules
from buraco.bots import coach
from buraco.rules import EventKind
from games.display.graphs import Graph
from games.models import Review
from games.play.display import turn_log
from games.store import LogEvent, play_all
from games.study.display.replay import Scene, position_at, turn_starts

_LESSONS = 3
_EVEN = 50


class ShownMistake(NamedTuple):
    turn: int
    """As the replay counts them."""
    move: int
    cost: int
    """In points of a hundred."""
    played: list[str]
    better: list[str]
    reason: str
    scene: Scene


@dataclass(frozen=True)
class ReviewPage:
    review: Review
    record: rules.Record
    names: Sequence[str]

    @cached_property
    def _verdicts(self) -> list[coach.Verdict]:
        return [coach.Verdict.from_json(each) for each in self.review.verdicts if each]

    @property
    def judged(self) -> int:
        return len(self._verdicts)

    @cached_property
    def chances(self) -> list[int]:
        return [round(100 * verdict.chance) for verdict in self._verdicts]

    @property
    def graph(self) -> Graph | None:
        return Graph.of([_EVEN, *self.chances], 0, 100) if self.chances else None

    @cached_property
    def mistakes(self) -> list[coach.Verdict]:
        """Costliest first."""
        return sorted((each for each in self._verdicts if each.is_mistake), key=lambda each: -each.cost)

    @property
    def lessons(self) -> list[ShownMistake]:
        """The costliest, without teaching the same thing twice while there is something else to say."""
        firsts = list({verdict.reason: verdict for verdict in reversed(self.mistakes)}.values())
        plays = list({verdict.better: verdict for verdict in reversed(self.mistakes)}.values())
        chosen = [each for each in self.mistakes if each in firsts and each in plays]
        chosen += [each for each in self.mistakes if each in plays and each not in chosen]
        starts = turn_starts(self.record.replay())
        return [
            self._lesson(verdict, sum(start <= verdict.at for start in starts))
            for verdict in sorted(chosen[:_LESSONS], key=lambda each: -each.cost)
        ]

    def _lesson(self, verdict: coach.Verdict, turn: int) -> ShownMistake:
        before = position_at(self.record, verdict.at)
        played, better = (in_words(before, moves) for moves in (verdict.played, verdict.better))
        scene = Scene.as_seen(rules.view(before, before.turn), _events(before, verdict.better), self.names)
        cost = min(max(round(100 * verdict.cost), 1), 100)
        return ShownMistake(turn, verdict.at, cost, played, better, coach.explain(verdict, before), scene)


def _events(deal: rules.Deal, moves: Sequence[str]) -> list[rules.Event]:
    return [
        event for _move, step in play_all(deal, [rules.parse_move(move) for move in moves]) for event in step.events
    ]


def in_words(deal: rules.Deal, moves: Sequence[str]) -> list[str]:
    steps = {
        EventKind.DREW: _("draw from the stock"),
        EventKind.TOOK: _("take the pile"),
        EventKind.LAID: _("lay %(cards)s"),
        EventKind.ADDED: _("add %(cards)s to the meld that begins %(meld)s"),
        EventKind.DISCARDED: _("discard %(cards)s"),
        EventKind.PICKED_UP_POT: _("pick up the pot"),
        EventKind.CLOSED: _("close the deal"),
    }
    merged = [item.event for item in turn_log.merged([LogEvent(event, 0) for event in _events(deal, moves)])]
    melds: dict[int | None, rules.Cards] = {number: meld.cards for number, meld in enumerate(deal.melds[deal.side])}
    melds |= {event.meld: event.cards for event in merged if event.kind is EventKind.LAID}
    return [
        steps[event.kind]
        % {"cards": rules.label_cards(event.cards), "meld": rules.label_cards(melds.get(event.meld, ())[:3])}
        for event in merged
        if event.kind in steps
    ]
