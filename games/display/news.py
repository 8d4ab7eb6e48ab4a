"""What has just happened, in words."""

from collections.abc import Sequence
from dataclasses import replace

from buraco import rules
from games.display.names import seat_name
from games.models import Seat


def tell(events: Sequence[rules.Event], seats: Sequence[Seat], viewer: Seat) -> list[str]:
    names = [None if seat == viewer else seat_name(seat) for seat in seats]
    return [rules.describe(event, names[event.seat]) for event in _merged(events)]


def fresh_cards(events: Sequence[rules.Event], seat: int) -> list[rules.Card]:
    """The cards that have just come into the seat's hand. A pot is left out, since all of it is new."""
    fresh: list[rules.Card] = []
    for event in events:
        if event.seat != seat:
            continue
        if event.kind in (rules.EventKind.DREW, rules.EventKind.TOOK):
            fresh += event.cards + event.secret
        elif event.kind is rules.EventKind.PICKED_UP_POT:
            fresh.clear()
        else:
            for card in event.cards:
                if card in fresh:
                    fresh.remove(card)
    return fresh


def _merged(events: Sequence[rules.Event]) -> list[rules.Event]:
    """Cards that one turn put on the same meld one after another read better as one step."""
    merged: list[rules.Event] = []
    for event in events:
        last = merged[-1] if merged else None
        if last and event.kind is rules.EventKind.ADDED and (last.seat, last.meld) == (event.seat, event.meld):
            cards = tuple(sorted(last.cards + event.cards, key=rules.by_suit))
            merged[-1] = replace(last, cards=cards, run=event.run or last.run)
        else:
            merged.append(event)
    return merged
