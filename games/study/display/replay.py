"""A finished deal with every card face up, one turn at a time."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from django.utils.translation import gettext as _

from buraco import rules
from games import choices
from games.display.cards import CardFace
from games.display.melds import ShownMeld
from games.play.display import turn_log
from games.store import LogEvent

_MARK = 0
_TWO = 2


class OpenHand(NamedTuple):
    name: str
    faces: list[CardFace]
    has_moved: bool
    hidden: int = 0
    """How many of its cards are face down."""


class OpenSide(NamedTuple):
    hands: list[OpenHand]
    melds: list[ShownMeld]
    points: int


@dataclass(frozen=True)
class Scene:
    """A position, with the cards that have just moved marked."""

    far: OpenSide
    near: OpenSide
    pile: list[CardFace]
    pots: list[list[CardFace]]
    stock: list[CardFace]
    lines: list[str]
    buried: int = 0

    @classmethod
    def of(cls, deal: rules.Deal, events: Sequence[rules.Event], names: Sequence[str], near_side: int) -> Self:
        latest = turn_log.merged([LogEvent(event, _MARK) for event in events])
        melded, mover = turn_log.just_melded(latest, None), events[0].seat if events else None

        def side(number: int) -> OpenSide:
            seats = range(number, deal.players, 2)
            hands = [
                OpenHand(names[seat], _marked(deal.hands[seat], turn_log.fresh_cards(latest, seat)), seat == mover)
                for seat in seats
            ]
            melds = [
                ShownMeld.of(meld, deal.mode, melded[number, index]) for index, meld in enumerate(deal.melds[number])
            ]
            return OpenSide(hands, melds, rules.table_points(deal.melds[number], deal.mode))

        pile = [CardFace.loose(card) for card in deal.pile]
        if pile and any(event.kind is rules.EventKind.DISCARDED for event in events):
            pile[-1] = pile[-1]._replace(step=_MARK)
        lines = [rules.describe(item.event, names[item.event.seat]) for item in latest]
        pots, stock = [_marked(pot, ()) for pot in deal.pots], [CardFace.loose(card) for card in deal.stock]
        return cls(side(1 - near_side), side(near_side), pile, pots, stock, lines)

    @classmethod
    def as_seen(cls, view: rules.View, play: Sequence[rules.Event], names: Sequence[str]) -> Self:
        """What the seat to move could see, with the cards marked that it is about to play or take."""
        used = [card for event in play if event.kind is not rules.EventKind.TOOK for card in event.cards]
        mark = _MARK if any(event.kind is rules.EventKind.TOOK for event in play) else None

        def side(number: int) -> OpenSide:
            hands = [
                OpenHand(_("Your hand"), _marked(view.hand, used), has_moved=True)
                if seat == view.turn
                else OpenHand(names[seat], [], has_moved=False, hidden=view.hand_sizes[seat])
                for seat in range(number, view.players, 2)
            ]
            melds = [ShownMeld.of(meld, view.mode) for meld in view.melds[number]]
            return OpenSide(hands, melds, rules.table_points(view.melds[number], view.mode))

        near, pile = rules.side_of(view.turn), [CardFace.loose(card, mark) for card in view.pile]
        return cls(side(1 - near), side(near), pile, [], [], [], buried=view.pile_size - len(pile))


@dataclass(frozen=True)
class ReplayPage:
    record: rules.Record
    names: Sequence[str]
    near_side: int
    wanted: int
    """How many turns have been played, which may be out of range."""

    @cached_property
    def _whole(self) -> rules.Replay:
        return self.record.replay()

    @cached_property
    def _bounds(self) -> list[int]:
        return [*turn_starts(self._whole), len(self._whole.events)]

    @property
    def last(self) -> int:
        return len(self._bounds) - 1

    @property
    def turns(self) -> range:
        return range(1, self.last + 1)

    @property
    def turn(self) -> int:
        return min(self.wanted, self.last)

    @property
    def move(self) -> int:
        """The index of the next move."""
        return self._bounds[self.turn]

    @cached_property
    def _position(self) -> rules.Deal:
        return position_at(self.record, self.move)

    @property
    def scene(self) -> Scene:
        moves = self._whole.events[self._bounds[self.turn - 1] : self.move] if self.turn else ()
        return Scene.of(self._position, [event for events in moves for event in events], self.names, self.near_side)

    @property
    def next_to_play(self) -> str:
        return "" if self._position.ended else self.names[self._position.turn]

    @property
    def ending(self) -> str:
        if self.turn < self.last:
            return ""
        if refused := self._whole.refused:
            return _("The record’s next move is against the rules. %(rule)s") % {"rule": refused.message}
        if not self._position.ended:
            return _("The deal was not played out.")
        scores = rules.scores(self._position)
        sides = (self.near_side, 1 - self.near_side)
        return " · ".join(f"{', '.join(self.names[side::2])}: {scores[side]}" for side in sides)


def turn_starts(replay: rules.Replay) -> list[int]:
    """The index of each turn's first move."""
    seats = [events[0].seat for events in replay.events]
    return [index for index, seat in enumerate(seats) if not index or seat != seats[index - 1]]


def position_at(record: rules.Record, move: int) -> rules.Deal:
    return replace(record, moves=record.moves[:move]).replay().deal


def compass_names(players: int) -> list[str]:
    """For a record, which names nobody."""
    names = [name for _number, name in choices.seats()]
    return names[::2] if players == _TWO else names


def _marked(cards: Sequence[rules.Card], fresh: Sequence[rules.Card]) -> list[CardFace]:
    unmarked, faces = Counter(fresh), []
    for card in sorted(cards, key=rules.by_suit):
        faces.append(CardFace.loose(card, _MARK if unmarked[card] > 0 else None))
        unmarked[card] -= 1
    return faces
