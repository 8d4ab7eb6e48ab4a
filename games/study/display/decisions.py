"""One decision that the coach has judged: the position as its player saw it, and the plays that were open."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from buraco import rules
from buraco.bots import coach
from buraco.bots.coach.verdicts import BEST_PLAYS
from buraco.rules import EventKind
from buraco.rules.sides import near_then_far
from games.play.display import turn_log
from games.store import LogEvent, log_of, play_all
from games.study.display.replay import Player, Scene, position_at, turn_starts
from games.study.verdicts import Choice, choices_in

_CARDS_TO_NAME_A_MELD = 3


class ShownPlay(NamedTuple):
    choice: Choice
    text: str
    place: int | None
    """None for a play that was made, and is not among the best."""
    drawbacks: list[str]

    @property
    def chance(self) -> int | None:
        """In percent."""
        return None if self.choice.chance is None else round(100 * self.choice.chance)

    @property
    def lead(self) -> int:
        return round(self.choice.lead or 0)


@dataclass(frozen=True)
class ShownDecision:
    verdict: coach.Verdict
    record: rules.Record
    players: Sequence[Player]

    @cached_property
    def _before(self) -> rules.Deal:
        return position_at(self.record, self.verdict.at)

    @property
    def is_draw(self) -> bool:
        """Whether it is the choice between the stock and the pile."""
        return self._before.phase is rules.Phase.DRAW

    @cached_property
    def plays(self) -> list[ShownPlay]:
        """Best first."""
        return [
            ShownPlay(
                choice=choice,
                text=capfirst(", ".join(in_words(self._before, choice.moves))),
                place=place if self.has_chances and place <= BEST_PLAYS else None,
                drawbacks=coach.drawbacks(choice.moves, self._before),
            )
            for place, choice in enumerate(choices_in(self.verdict), 1)
        ]

    @property
    def has_chances(self) -> bool:
        """An old review has none for single plays."""
        return bool(self.verdict.plays)

    @property
    def gain(self) -> str:
        return coach.gain_in_words(self.verdict) if self.verdict.is_mistake else ""

    @property
    def reason(self) -> str:
        return coach.explain(self.verdict, self._before)

    @property
    def scene(self) -> Scene:
        """With the cards marked of the better play, or of the one made if that was sound."""
        moves = self.verdict.better if self.verdict.is_mistake else self.verdict.played
        return self._scene(_events(self._before, moves))

    @property
    def unmarked_scene(self) -> Scene:
        return self._scene([])

    @property
    def story(self) -> list[str]:
        """What the player had just seen happen: the turn before, and their own so far."""
        seat = self._before.turn
        earlier = replace(self.record, moves=self.record.moves[: self.verdict.at]).replay()
        others = [start for start in turn_starts(earlier) if earlier.events[start][0].seat != seat]
        first = others[-1] if others else 0
        log = turn_log.merged(log_of(earlier.events[first:], first, seat))
        names = [None if number == seat else player.name for number, player in enumerate(self.players)]
        return [rules.describe(item.event, names[item.event.seat]) for item in log]

    @property
    def facts(self) -> list[str]:
        """What else the player knew, and the scene does not draw."""
        deal = self._before
        ours, theirs = (deal.pot_taken[side] for side in near_then_far(deal.side))
        facts = [_("Stock: %(count)s") % {"count": len(deal.stock)}]
        if ours:
            facts.append(_("Your side has taken its pot"))
        if theirs:
            facts.append(_("The other side has taken its pot"))
        return facts

    def _scene(self, marked: Sequence[rules.Event]) -> Scene:
        return Scene.as_seen(rules.view(self._before, self._before.turn), marked, self.players)


def _steps(deal: rules.Deal, moves: Sequence[str]) -> list[rules.Step]:
    return [step for _move, step in play_all(deal, [rules.parse_move(move) for move in moves])]


def _events(deal: rules.Deal, moves: Sequence[str]) -> list[rules.Event]:
    return [event for step in _steps(deal, moves) for event in step.events]


def in_words(deal: rules.Deal, moves: Sequence[str], instead_of: Sequence[str] = ()) -> list[str]:
    """The moves as phrases, such as “take the pile”. A meld is named only if the cards could go on another.

    `instead_of` is a play that they are set against. If only that one melds, they say that they do not.
    """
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
    words = [_("put nothing down")] if _only_discards(moves) and instead_of and not _only_discards(instead_of) else []
    for event in merged:
        if event.kind in phrases:
            is_plain = event.kind is EventKind.ADDED and not _could_go_elsewhere(event, deal, moves)
            phrase = _("add %(cards)s") if is_plain else phrases[event.kind]
            meld = melds.get(event.meld, ())[:_CARDS_TO_NAME_A_MELD]
            words.append(phrase % {"cards": rules.label_cards(event.cards), "meld": rules.label_cards(meld)})
    return words


def _only_discards(moves: Sequence[str]) -> bool:
    return all(rules.parse_move(move).action is rules.Action.DISCARD for move in moves)


def _could_go_elsewhere(added: rules.Event, deal: rules.Deal, moves: Sequence[str]) -> bool:
    """Whether one of the added cards fits another of the side's melds, at any point in these moves."""
    positions = [deal, *(step.deal for step in _steps(deal, moves))]
    others = {meld for each in positions for number, meld in enumerate(each.melds[deal.side]) if number != added.meld}
    return any(rules.fitting_cards(meld, deal.mode).intersection(added.cards) for meld in others)
