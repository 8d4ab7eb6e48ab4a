"""What has happened since a player's last turn: in words, and as marks on the cards."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, groupby, repeat
from typing import NamedTuple

from django.utils.translation import gettext as _

from buraco import rules
from buraco.rules import EventKind
from games.display.cards import CardFace
from games.models import Seat
from games.names import seat_name
from games.results import why_left
from games.store import LogEvent, StoredGame

_MOST_IN_FLIGHT = 4


class Flight(NamedTuple):
    """Another player's step, for the browser to act out. The places are `data-place` names on the table."""

    step: int
    source: str
    target: str
    faces: tuple[CardFace, ...]
    """Empty for cards that move face down."""


class LogLine(NamedTuple):
    text: str
    flight: Flight | None = None


def merged(log: Sequence[LogEvent]) -> list[LogEvent]:
    """Join the cards that one turn put on the same meld one after another, which read better as one step."""
    steps: list[LogEvent] = []
    for item in log:
        if steps and _adds_to_same_meld(steps[-1], item):
            last = steps[-1].event
            cards = tuple(sorted(last.cards + item.event.cards, key=rules.by_suit))
            joined = replace(last, cards=cards, run=item.event.run or last.run)
            steps[-1] = steps[-1]._replace(event=joined)
        else:
            steps.append(item)
    return steps


def in_full(log: Sequence[LogEvent], seats: Sequence[Seat], viewer: Seat | None) -> list[LogLine]:
    """One sentence for each event. Only other players' events are acted out."""
    lines = []
    for (number, is_automatic), turn in groupby(log, _turn_of):
        if seats[number] == viewer:
            if is_automatic:
                lines.append(LogLine(_("Your time ran out, so the computer played for you.")))
            lines += [LogLine(rules.describe(item.event, None)) for item in turn]
        else:
            name = seat_name(seats[number])
            if is_automatic:
                lines.append(LogLine(_("%(name)s ran out of time, so the computer played for them.") % {"name": name}))
            lines += [LogLine(rules.describe(item.event, name), _flight(item)) for item in turn]
    return lines


def _turn_of(item: LogEvent) -> tuple[int, bool]:
    """What consecutive events of one turn have in common. The part that the computer finished counts apart."""
    return item.event.seat, item.is_automatic


def _adds_to_same_meld(earlier: LogEvent, later: LogEvent) -> bool:
    if _turn_of(earlier) != _turn_of(later):
        return False
    return later.event.kind is EventKind.ADDED and later.event.meld == earlier.event.meld


def departures(stored: StoredGame) -> list[LogLine]:
    """A line for each player who left in the last round, and whose seat a computer has taken."""
    since = stored.game.turn_number - stored.game.players
    sequel = _("A computer has taken the seat.")
    if stored.game.bet:
        sequel = _("A computer has taken the seat, and the stake has gone to the other side.")
    leavers = (seat for seat in stored.seats if seat.left_at and seat.is_computer and seat.left_in_turn >= since)
    return [LogLine(f"{why_left(seat, None)} {sequel}") for seat in leavers]


def fresh_cards(log: Sequence[LogEvent], seat: int | None) -> list[rules.Card]:
    """The cards that have just come into the seat's hand. A pot is left out, since all of it is new."""
    fresh: list[rules.Card] = []
    for event in (item.event for item in log if item.event.seat == seat):
        if event.kind in (EventKind.DREW, EventKind.TOOK):
            fresh = [*event.cards, *event.secret]
        elif event.kind is EventKind.PICKED_UP_POT:
            fresh.clear()
        else:
            for card in event.cards:
                if card in fresh:
                    fresh.remove(card)
    return fresh


def just_melded(log: Sequence[LogEvent], viewer: int | None) -> dict[tuple[int, int], list[tuple[rules.Card, int]]]:
    """The cards that others have put on each side's melds, with their steps."""
    marks: dict[tuple[int, int], list[tuple[rules.Card, int]]] = defaultdict(list)
    for item in log:
        if item.event.meld is not None and item.event.seat != viewer:
            marks[rules.side_of(item.event.seat), item.event.meld] += [(card, item.step) for card in item.event.cards]
    return marks


def pile_faces(view: rules.View, log: Sequence[LogEvent]) -> list[CardFace]:
    """The pile from the bottom up, with the cards that others have just discarded marked."""
    steps: list[int | None] = []
    for item in log:
        if item.event.kind is EventKind.TOOK:
            steps.clear()
        elif item.event.kind is EventKind.DISCARDED:
            steps.append(None if item.event.seat == view.seat else item.step)
    # The latest discards are on top, so the steps are matched to the cards from there down.
    from_the_top = zip(reversed(view.pile), chain(reversed(steps), repeat(None)), strict=False)
    faces = [CardFace.loose(card, step) for card, step in from_the_top]
    return faces[::-1]


def _flight(item: LogEvent) -> Flight | None:
    event = item.event
    player = f"seat-{event.seat}"
    meld = f"meld-{rules.side_of(event.seat)}-{event.meld}"
    route = {
        EventKind.DREW: ("stock", player),
        EventKind.TOOK: ("pile", player),
        EventKind.PICKED_UP_POT: ("pots", player),
        EventKind.LAID: (player, meld),
        EventKind.ADDED: (player, meld),
        EventKind.DISCARDED: (player, "pile"),
    }.get(event.kind)
    if route is None:
        return None
    source, target = route
    faces = tuple(CardFace.loose(card) for card in event.cards[-_MOST_IN_FLIGHT:])
    return Flight(item.step, source, target, faces)
