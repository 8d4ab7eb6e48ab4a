"""What has just happened: in words, and as marks on the cards."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from buraco import rules
from buraco.rules import EventKind
from games.display.cards import CardFace
from games.models import Seat
from games.names import seat_name
from games.results import why_left
from games.store import LogEvent, StoredGame

_MOST_IN_FLIGHT = _MOST_NAMED = 4


@dataclass(frozen=True)
class Flight:
    """Another player's step, for the browser to act out. The places are `data-place` names on the table."""

    step: int
    source: str
    target: str
    faces: list[CardFace]
    """Empty for cards that move face down."""


@dataclass(frozen=True)
class LogLine:
    text: str
    flight: Flight | None = None


def merged(log: Sequence[LogEvent]) -> list[LogEvent]:
    """Cards that one turn put on the same meld one after another read better as one step."""
    steps: list[LogEvent] = []
    for item in log:
        event, last = item.event, steps[-1].event if steps else None
        is_same_turn = last and (last.seat, steps[-1].is_automatic) == (event.seat, item.is_automatic)
        if last and is_same_turn and event.kind is EventKind.ADDED and last.meld == event.meld:
            cards = tuple(sorted(last.cards + event.cards, key=rules.by_suit))
            steps[-1] = steps[-1]._replace(event=replace(last, cards=cards, run=event.run or last.run))
        else:
            steps.append(item)
    return steps


def in_full(log: Sequence[LogEvent], seats: Sequence[Seat], viewer: Seat | None) -> list[LogLine]:
    lines = []
    for (number, is_automatic), turn in groupby(log, lambda item: (item.event.seat, item.is_automatic)):
        name = None if seats[number] == viewer else seat_name(seats[number])
        if is_automatic:
            late = _("%(name)s ran out of time, so the computer played for them.") % {"name": name}
            lines.append(LogLine(late if name else _("Your time ran out, so the computer played for you.")))
        lines += [LogLine(rules.describe(item.event, name), _flight(item) if name else None) for item in turn]
    return lines


def in_brief(log: Sequence[LogEvent], seats: Sequence[Seat], viewer: Seat | None) -> list[str]:
    """One short line for each turn, for a phone."""
    lines = []
    for (number, is_automatic), turn in groupby(log, lambda item: (item.event.seat, item.is_automatic)):
        events = [item.event for item in turn]
        steps = [_("time ran out")] if is_automatic else []
        for is_melding, run in groupby(events, lambda event: event.meld is not None):
            alike = list(run)
            steps += [_melded(alike)] if is_melding else filter(None, map(_briefly, alike))
        name = _("You") if seats[number] == viewer else seat_name(seats[number])
        lines.append(_("%(name)s: %(steps)s.") % {"name": name, "steps": ", ".join(steps) or _("drew")})
    return lines


def _melded(events: Sequence[rules.Event]) -> str:
    cards = [card for event in events for card in event.cards]
    if len(cards) <= _MOST_NAMED:
        return _("melded %(cards)s") % {"cards": rules.label_cards(cards)}
    return ngettext("melded %(count)s card", "melded %(count)s cards", len(cards)) % {"count": len(cards)}


def _briefly(event: rules.Event) -> str:
    """Nothing for a draw, which is how a turn begins unless it says otherwise."""
    return {
        EventKind.TOOK: _("took the pile"),
        EventKind.PICKED_UP_POT: _("picked up a pot"),
        EventKind.POT_BECAME_STOCK: _("a pot became the stock"),
        EventKind.DISCARDED: _("discarded %(card)s") % {"card": rules.label_cards(event.cards)},
    }.get(event.kind, "")


def departures(stored: StoredGame) -> list[LogLine]:
    """Those who have left in the last round, and whose seats a computer has taken."""
    since = stored.game.turn_number - stored.game.players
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
    """The latest discards are on top, so the news is matched to the pile from there down."""
    steps: list[int | None] = []
    for item in log:
        if item.event.kind is EventKind.TOOK:
            steps.clear()
        elif item.event.kind is EventKind.DISCARDED:
            steps.append(None if item.event.seat == view.seat else item.step)
    return [CardFace.loose(card, steps.pop() if steps else None) for card in reversed(view.pile)][::-1]


def _flight(item: LogEvent) -> Flight | None:
    event = item.event
    player, meld = f"seat-{event.seat}", f"meld-{rules.side_of(event.seat)}-{event.meld}"
    route = {
        EventKind.DREW: ("stock", player),
        EventKind.TOOK: ("pile", player),
        EventKind.PICKED_UP_POT: ("pots", player),
        EventKind.LAID: (player, meld),
        EventKind.ADDED: (player, meld),
        EventKind.DISCARDED: (player, "pile"),
    }.get(event.kind)
    return route and Flight(item.step, *route, [CardFace.loose(card) for card in event.cards[-_MOST_IN_FLIGHT:]])
