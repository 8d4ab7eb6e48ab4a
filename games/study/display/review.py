"""A review as its page shows it."""

from bisect import bisect_right
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from buraco import rules
from buraco.bots import coach
from buraco.rules import EventKind
from games.display.graphs import Graph
from games.models import Review
from games.play.display import turn_log
from games.store import LogEvent, play_all
from games.study.display.replay import Player, Scene, position_at, turn_starts

_MISTAKES_SHOWN = 3
_EVEN_CHANCE = 50  # The graph starts here, before the first turn.
_CARDS_TO_NAME_A_MELD = 3


class ShownMistake(NamedTuple):
    turn: int
    """As the replay counts them."""
    move: int
    """The index of the decision's first move."""
    cost: int
    """In percentage points, from 1 to 100."""
    played: list[str]
    better: list[str]
    reason: str
    scene: Scene

    @property
    def turn_before(self) -> int:
        return self.turn - 1


@dataclass(frozen=True)
class ReviewPage:
    review: Review
    record: rules.Record
    players: Sequence[Player]

    @cached_property
    def _verdicts(self) -> list[coach.Verdict]:
        return [coach.Verdict.from_json(each) for each in self.review.verdicts if each]

    @property
    def summary(self) -> str:
        if not self._verdicts:
            return _("You made no move in this deal for the coach to look at.")
        if not self._mistakes:
            return _("Well played. The coach found nothing clearly better than what you did.")
        text = ngettext(
            "The coach found a clearly better play in %(count)s of your %(turns)s turns.",
            "The coach found a clearly better play in %(count)s of your %(turns)s turns.",
            len(self._mistakes),
        )
        return text % {"count": len(self._mistakes), "turns": len(self._verdicts)}

    @cached_property
    def chances(self) -> list[int]:
        return [round(100 * verdict.chance) for verdict in self._verdicts]

    @property
    def graph(self) -> Graph | None:
        return Graph.of([_EVEN_CHANCE, *self.chances], 0, 100) if self.chances else None

    @property
    def graph_label(self) -> str:
        return ", ".join(f"{chance}%" for chance in self.chances)

    @cached_property
    def _mistakes(self) -> list[coach.Verdict]:
        return _costliest_first(verdict for verdict in self._verdicts if verdict.is_mistake)

    @cached_property
    def costliest(self) -> list[ShownMistake]:
        """A few mistakes, each with a different better play. Those with different reasons are preferred."""
        by_play = _first_of_each(self._mistakes, lambda verdict: verdict.better)
        by_reason = _first_of_each(self._mistakes, lambda verdict: verdict.reason)
        preferred = [verdict for verdict in by_play if verdict in by_reason]
        others = [verdict for verdict in by_play if verdict not in by_reason]
        chosen = (preferred + others)[:_MISTAKES_SHOWN]
        starts = turn_starts(self.record.replay())
        return [self._shown(verdict, turn=bisect_right(starts, verdict.at)) for verdict in _costliest_first(chosen)]

    def _shown(self, verdict: coach.Verdict, turn: int) -> ShownMistake:
        before = position_at(self.record, verdict.at)
        return ShownMistake(
            turn=turn,
            move=verdict.at,
            cost=min(max(round(100 * verdict.cost), 1), 100),
            played=in_words(before, verdict.played),
            better=in_words(before, verdict.better),
            reason=coach.explain(verdict, before),
            scene=Scene.as_seen(rules.view(before, before.turn), _events(before, verdict.better), self.players),
        )


def _costliest_first(verdicts: Iterable[coach.Verdict]) -> list[coach.Verdict]:
    return sorted(verdicts, key=lambda verdict: verdict.cost, reverse=True)


def _first_of_each(verdicts: list[coach.Verdict], key: Callable[[coach.Verdict], Hashable]) -> list[coach.Verdict]:
    firsts: dict[Hashable, coach.Verdict] = {}
    for verdict in verdicts:
        firsts.setdefault(key(verdict), verdict)
    return list(firsts.values())


def _events(deal: rules.Deal, moves: Sequence[str]) -> list[rules.Event]:
    steps = play_all(deal, [rules.parse_move(move) for move in moves])
    return [event for _move, step in steps for event in step.events]


def in_words(deal: rules.Deal, moves: Sequence[str]) -> list[str]:
    """The moves as phrases, such as “take the pile”."""
    phrases = {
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
    words = []
    for event in merged:
        if event.kind in phrases:
            meld = melds.get(event.meld, ())[:_CARDS_TO_NAME_A_MELD]
            words.append(
                phrases[event.kind] % {"cards": rules.label_cards(event.cards), "meld": rules.label_cards(meld)}
            )
    return words
