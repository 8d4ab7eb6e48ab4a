"""A finished deal with every card face up, one turn at a time."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from django.utils.translation import gettext as _

from buraco import rules
from buraco.rules.sides import near_then_far, of_side, other_side, seats_of
from games import choices
from games.display.cards import CardFace
from games.display.labels import has_pairs
from games.display.melds import ShownMeld
from games.models import Seat
from games.names import seat_name
from games.play.display import turn_log
from games.rule_sets.chosen import ChosenRules
from games.store import LogEvent

# A card with any step gets a dot. A replay is not animated, so one step serves for all.
_MARK = 0


class StepperButton(NamedTuple):
    id: str
    label: str
    address: str
    """Empty if the button is disabled."""
    symbol: str = ""
    """Shown in place of the label."""
    is_primary: bool = False


class Player(NamedTuple):
    name: str
    seat: Seat | None = None
    """None in an uploaded record, whose players have no faces."""

    @classmethod
    def of(cls, seat: Seat) -> Self:
        return cls(seat_name(seat), seat)


class OpenHand(NamedTuple):
    player: Player
    faces: list[CardFace]
    has_moved: bool
    hidden: int = 0
    """How many of its cards are face down."""


class OpenSide(NamedTuple):
    hands: list[OpenHand]
    melds: list[ShownMeld]
    points: int
    opening: int
    """What its first melds must be worth, while it is vulnerable and has none."""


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
    """How many of the pile's cards are face down."""

    @property
    def pile_size(self) -> int:
        return len(self.pile) + self.buried

    @classmethod
    def of(cls, deal: rules.Deal, events: Sequence[rules.Event], players: Sequence[Player], near_side: int) -> Self:
        """Every card face up, just after these events."""
        latest = turn_log.merged([LogEvent(event, _MARK) for event in events])
        melded = turn_log.just_melded(latest, None)
        mover = events[0].seat if events else None

        def side(number: int) -> OpenSide:
            hands = [
                OpenHand(players[seat], _marked(deal.hands[seat], turn_log.fresh_cards(latest, seat)), seat == mover)
                for seat in seats_of(number, deal.players)
            ]
            melds = [
                ShownMeld.of(meld, deal.mode, melded[number, index]) for index, meld in enumerate(deal.melds[number])
            ]
            points = rules.table_points(deal.melds[number], deal.mode)
            return OpenSide(hands, melds, points, rules.opening_due(deal, number))

        pile = [CardFace.loose(card) for card in deal.pile]
        if pile and any(event.kind is rules.EventKind.DISCARDED for event in events):
            pile[-1] = pile[-1]._replace(step=_MARK)
        return cls(
            far=side(other_side(near_side)),
            near=side(near_side),
            pile=pile,
            pots=[_marked(pot, ()) for pot in deal.pots],
            stock=[CardFace.loose(card) for card in deal.stock],
            lines=[rules.describe(item.event, players[item.event.seat].name) for item in latest],
        )

    @classmethod
    def as_seen(cls, view: rules.View, play: Sequence[rules.Event], players: Sequence[Player]) -> Self:
        """What the seat to move could see, with the cards marked that it is about to play or take."""
        used = [card for event in play if event.kind is not rules.EventKind.TOOK for card in event.cards]
        mark = _MARK if any(event.kind is rules.EventKind.TOOK for event in play) else None

        def hand(seat: int) -> OpenHand:
            if seat == view.turn:
                return OpenHand(players[seat]._replace(name=_("Your hand")), _marked(view.hand, used), has_moved=True)
            return OpenHand(players[seat], [], has_moved=False, hidden=view.hand_sizes[seat])

        def side(number: int) -> OpenSide:
            hands = [hand(seat) for seat in seats_of(number, view.players)]
            melds = [ShownMeld.of(meld, view.mode) for meld in view.melds[number]]
            points = rules.table_points(view.melds[number], view.mode)
            return OpenSide(hands, melds, points, rules.opening_due(view, number))

        near_side = rules.side_of(view.turn)
        return cls(
            far=side(other_side(near_side)),
            near=side(near_side),
            pile=[CardFace.loose(card, mark) for card in view.pile],
            pots=[],
            stock=[],
            lines=[],
            buried=view.pile_size - len(view.pile),
        )


@dataclass(frozen=True)
class ReplayPage:
    record: rules.Record
    players: Sequence[Player]
    near_side: int
    wanted: int
    """How many turns to show as played. It comes from the address, so it may be past the end."""
    ran_out_of_time: bool = False
    """Whether the deal was scored as it stood after the record's last move."""
    rules_name: str = ""

    @cached_property
    def _whole(self) -> rules.Replay:
        return self.record.replay()

    @cached_property
    def _bounds(self) -> list[int]:
        """The index of each turn's first move, and then the number of moves."""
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
    def chosen_rules(self) -> ChosenRules:
        return ChosenRules(self.record.start.mode, self.rules_name)

    @property
    def heading(self) -> str:
        return heading_for(self.turn, self.last)

    @property
    def stepper(self) -> list[StepperButton]:
        return stepper_for(self.turn, self.last)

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
        return Scene.of(self._position, [event for events in moves for event in events], self.players, self.near_side)

    @property
    def next_to_play(self) -> str:
        return "" if self._position.ended else self.players[self._position.turn].name

    @property
    def ending(self) -> str:
        """How the record ends. It is empty before the last turn."""
        if self.turn < self.last:
            return ""
        if refused := self._whole.refused:
            return _("The record’s next move is against the rules. %(rule)s") % {"rule": refused.message}
        if not (self._position.ended or self.ran_out_of_time):
            return _("The deal was not played out.")
        scores = rules.scores(self._position)
        names = [player.name for player in self.players]
        results = [f"{', '.join(of_side(names, side))}: {scores[side]}" for side in near_then_far(self.near_side)]
        if self.ran_out_of_time:
            results.insert(0, _("Time was up"))
        return " · ".join(results)


def heading_for(turn: int, last: int) -> str:
    if turn == 0:
        return _("As it was dealt")
    return _("Turn %(number)s of %(last)s") % {"number": turn, "last": last}


def stepper_for(shown: int, last: int) -> list[StepperButton]:
    def address_of(turn: int) -> str:
        """Empty for the turn that is shown, and for one that does not exist."""
        return f"?turn={turn}" if turn != shown and 0 <= turn <= last else ""

    return [
        StepperButton("first", _("To the start"), address_of(0), symbol="|‹"),
        StepperButton("earlier", _("Previous"), address_of(shown - 1)),
        StepperButton("later", _("Next"), address_of(shown + 1), is_primary=True),
        StepperButton("last", _("To the end"), address_of(last), symbol="›|"),
    ]


def turn_starts(replay: rules.Replay) -> list[int]:
    """The index of each turn's first move."""
    seats = [events[0].seat for events in replay.events]
    return [index for index, seat in enumerate(seats) if index == 0 or seat != seats[index - 1]]


def position_at(record: rules.Record, move: int) -> rules.Deal:
    return replace(record, moves=record.moves[:move]).replay().deal


def compass_names(players: int) -> list[str]:
    """Names for the seats of an uploaded record, which has none."""
    names = [name for _number, name in choices.seats()]
    if has_pairs(players):
        return names
    south, _east, north, _west = names
    return [south, north]


def _marked(cards: Sequence[rules.Card], fresh: Sequence[rules.Card]) -> list[CardFace]:
    """The cards in order of suit, with the fresh ones marked. Of two equal cards, only one may be fresh."""
    unmarked = Counter(fresh)
    faces = []
    for card in sorted(cards, key=rules.by_suit):
        faces.append(CardFace.loose(card, _MARK if unmarked[card] > 0 else None))
        unmarked[card] -= 1
    return faces
